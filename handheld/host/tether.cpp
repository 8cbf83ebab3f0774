#include "handheld/host/tether.h"

#include "core/engine/crc32.h"

#include <QPointer>

namespace brick::handheld {

using link::Mode;

template <typename Request>
void Tether::ask(const Request& request, std::function<void(Link::Answer)> onAnswer) {
    // The link outlives us, and answers whatever is waiting when it closes.
    board_.link().post(request,
                       [alive = QPointer(this), onAnswer = std::move(onAnswer)](Link::Answer answer) {
                           if (alive)
                               onAnswer(std::move(answer));
                       });
}

Tether::Tether(Board& board, QObject* parent) : QObject(parent), board_(board) {
    pollTimer_.setInterval(link::kLease / 6);
    connect(&pollTimer_, &QTimer::timeout, this, &Tether::poll);
    connect(&board, &Board::greeted, this, [this] {
        pollTimer_.start();
        poll();
    });
    connect(&board.link(), &Link::noticeReceived, this, &Tether::handleNotice);
    connect(&board.link(), &Link::lost, this, &Tether::forgetBoard);
}

void Tether::forgetBoard() {
    lastFrameNumber_.reset();
    setBoardKeys({});
    setScreen({});
    if (std::exchange(readings_, std::nullopt))
        emit readingsChanged();
}

bool Tether::isDriving() const {
    return (mode_ == Mode::Live || mode_ == Mode::Check) && board_.isConnected();
}

Mode Tether::modeOfBoard() const {
    return mode_ == Mode::Alone && isWatching_ && board_.info().details ? Mode::Watch : mode_;
}

void Tether::setWatching(bool isWatching) {
    if (std::exchange(isWatching_, isWatching) != isWatching && mode_ == Mode::Alone)
        announceMode();
}

void Tether::changeSettings(link::Settings settings) {
    for (const auto field : {&link::Settings::contrast, &link::Settings::brightness, &link::Settings::volume})
        if (settings.*field != link::Settings::kUnchanged)
            unsentSettings_.*field = settings.*field;
    sendSettings();
}

void Tether::sendSettings() {
    if (std::exchange(isSendingSettings_, true))
        return;
    ask(std::exchange(unsentSettings_, {}), [this](const Link::Answer& answer) {
        isSendingSettings_ = false;
        if (!answer) {
            unsentSettings_ = {};
            if (board_.isConnected())
                emit notice(answer.problem().toString());
        } else if (unsentSettings_ != link::Settings()) {
            sendSettings();
        } else {
            poll();
        }
    });
}

void Tether::setMode(Mode mode) {
    if (std::exchange(mode_, mode) == mode)
        return;
    lastFrameNumber_.reset();
    setBoardKeys({});
    contacts_ = {};
    press({});
    announceMode();
    emit modeChanged();
}

void Tether::announceMode() {
    if (!board_.isConnected())
        return;
    if (mode_ == Mode::Check && !board_.info().details) {
        emit notice(
            tr("The board's firmware is too old for the check. Update the firmware; pack and scores stay."));
        return setMode(Mode::Alone);
    }
    ask(link::Tether{modeOfBoard()}, [this](const Link::Answer&) {
        show(live_);
        setLight(light_);
    });
}

void Tether::press(KeySet down) {
    if (board_.isConnected())
        board_.link().post(link::Press{down});
}

void Tether::show(const Canvas& frame) {
    live_ = frame;
    if (!isDriving())
        return;
    board_.link().notify(link::Frame(), frame.bytes);
    setScreen(live_);
}

void Tether::play(Tone tone, int volume) {
    if (isDriving())
        board_.link().notify(link::Sound::of(tone, volume));
}

void Tether::setLight(Colour colour) {
    light_ = colour;
    if (isDriving())
        board_.link().notify(link::Light{colour});
}

void Tether::vibrate(Millis length) {
    if (isDriving())
        board_.link().notify(link::Vibrate{quint16(length.count())});
}

void Tether::poll() {
    if (!board_.isConnected()) {
        pollTimer_.stop();
        return forgetBoard();
    }
    if (std::exchange(isPolling_, true))
        return;
    ask(link::Poll(), [this](Link::Answer answer) {
        isPolling_ = false;
        if (const auto status = answer ? BoardStatus::in(*answer) : std::nullopt)
            reconcile(*status);
    });
}

void Tether::reconcile(const BoardStatus& polled) {
    const link::Status& status = polled.status;
    // While a slider moves, the board's settings are behind it.
    if (!isSendingSettings_ && std::exchange(readings_, polled.readings) != polled.readings)
        emit readingsChanged();
    emit statusChanged(status);
    if (status.mode != modeOfBoard())
        return announceMode();
    if (mode_ != Mode::Alone)
        setBoardKeys(status.keys);
    setLight(light_);
    if (status.frameChecksum == crc32((isDriving() ? live_ : screen_).bytes))
        return;
    if (isDriving())
        show(live_);
    else if (modeOfBoard() != Mode::Alone)
        announceMode(); // The board answers that with its frame.
    else if (isWatching_)
        ask(link::Screenshot(), [this](const Link::Answer& answer) { mirror(answer.valueOr({})); });
}

void Tether::handleNotice(link::Type type, QByteArray body) {
    if (type == link::Type::Log) {
        emit logged(QString::fromUtf8(body).simplified());
    } else if (type == link::Type::Keys && mode_ != Mode::Alone) {
        setBoardKeys(take<link::Keys>(body).value_or(link::Keys()).down);
    } else if (type == link::Type::Contacts && mode_ == Mode::Check) {
        const link::Contacts contacts = take<link::Contacts>(body).value_or(contacts_);
        if (std::exchange(contacts_, contacts) != contacts)
            emit contactsChanged(KeyContacts::of(contacts));
    } else if (type == link::Type::Frame && !isDriving()) {
        const quint16 number = take<link::Frame>(body).value_or(link::Frame()).number;
        if (const auto last = std::exchange(lastFrameNumber_, number); last && number != *last)
            framesLost_ += quint16(number - *last - 1);
        mirror(body);
    } else if (mode_ != Mode::Mirror) {
        return;
    } else if (type == link::Type::Sound) {
        if (const auto sound = take<link::Sound>(body))
            emit tonePlayed(sound->tone(), sound->volume);
    } else if (type == link::Type::Vibrate) {
        if (const auto shake = take<link::Vibrate>(body))
            emit vibrated(Millis(shake->milliseconds));
    }
}

void Tether::mirror(const QByteArray& frame) {
    if (const auto canvas = link::canvasIn(asSpan(frame))) {
        setScreen(*canvas);
        if (mode_ == Mode::Mirror)
            emit frameShown(screen_);
    }
}

void Tether::setScreen(const Canvas& frame) {
    if (std::exchange(screen_, frame) != frame)
        emit screenChanged();
}

void Tether::setBoardKeys(KeySet down) {
    if (std::exchange(boardKeys_, down) != down)
        emit keysChanged(down);
}

} // namespace brick::handheld
