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
    connect(&board.link(), &Link::lost, this, [this] {
        lastFrameNumber_.reset();
        setBoardKeys({});
    });
}

void Tether::setMode(Mode mode) {
    if (std::exchange(mode_, mode) == mode)
        return;
    lastFrameNumber_.reset();
    setBoardKeys({});
    press({});
    announceMode();
    emit modeChanged();
}

void Tether::announceMode() {
    if (!board_.isConnected())
        return;
    ask(link::Tether{mode_}, [this](const Link::Answer&) {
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
    if (isIn(Mode::Live))
        board_.link().notify(link::Frame(), frame.bytes);
}

void Tether::play(Tone tone, int volume) {
    if (isIn(Mode::Live))
        board_.link().notify(link::Sound::of(tone, volume));
}

void Tether::setLight(Colour colour) {
    light_ = colour;
    if (isIn(Mode::Live))
        board_.link().notify(link::Light{colour});
}

void Tether::vibrate(Millis length) {
    if (isIn(Mode::Live))
        board_.link().notify(link::Vibrate{quint16(length.count())});
}

void Tether::poll() {
    if (!board_.isConnected())
        return pollTimer_.stop();
    if (std::exchange(isPolling_, true))
        return;
    ask(link::Poll(), [this](Link::Answer answer) {
        isPolling_ = false;
        if (const auto status = answer ? take<link::Status>(*answer) : std::nullopt)
            reconcile(*status);
    });
}

void Tether::reconcile(const link::Status& status) {
    emit statusChanged(status);
    if (status.mode != mode_)
        return announceMode();
    if (mode_ != Mode::Alone)
        setBoardKeys(status.keys);
    setLight(light_);
    if (mode_ == Mode::Live && status.frameChecksum != crc32(live_.bytes))
        show(live_);
    // The board answers that with its frame.
    if (mode_ == Mode::Mirror && status.frameChecksum != crc32(mirrored_.bytes))
        announceMode();
}

void Tether::handleNotice(link::Type type, QByteArray body) {
    if (type == link::Type::Log) {
        emit logged(QString::fromUtf8(body).simplified());
    } else if (type == link::Type::Keys && mode_ != Mode::Alone) {
        setBoardKeys(take<link::Keys>(body).value_or(link::Keys()).down);
    } else if (mode_ != Mode::Mirror) {
        return;
    } else if (type == link::Type::Frame) {
        const quint16 number = take<link::Frame>(body).value_or(link::Frame()).number;
        if (const auto last = std::exchange(lastFrameNumber_, number); last && number != *last)
            framesLost_ += quint16(number - *last - 1);
        mirror(body);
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
        mirrored_ = *canvas;
        emit frameShown(mirrored_);
    }
}

void Tether::setBoardKeys(KeySet down) {
    if (std::exchange(boardKeys_, down) != down)
        emit keysChanged(down);
}

} // namespace brick::handheld
