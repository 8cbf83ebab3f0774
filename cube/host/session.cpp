#include "cube/host/session.h"

#include "cube/host/firmware.h"
#include "cube/logic/tether.h"
#include "support/literals.h"

#include <QRegularExpression>

namespace brick::cube {

Session::Session(QObject* parent) : QObject(parent) {
    connect(&flasher_, &Flasher::progressed, this, &Session::progressed);
    connect(&job_, &Job::finished, this, &Session::finish);
    connect(&port_, &QIODevice::readyRead, this, &Session::readLog);
    connect(&port_, &SerialPort::unplugged, this, [this] {
        job_.cancel();
        finish(port_.unpluggedProblem());
    });
}

void Session::connectTo(const QString& path) {
    isFlashing_ = false;
    start(greet(path));
}

void Session::disconnectFromCube() {
    hangUp();
    emit changed();
}

void Session::hangUp() {
    port_.hangUp();
    version_.clear();
    show_.reset();
    frame_ = {};
}

void Session::flash(const QString& path, const Settings& settings) {
    isFlashing_ = true;
    start(flashAndGreet(path, settings));
}

void Session::cancel() {
    if (!isBusy())
        return;
    job_.cancel();
    disconnectFromCube();
    emit notice(isFlashing_ ? tr("Cancelled. %1").arg(flasher_.stateNote()) : tr("Cancelled."));
}

void Session::dismissFailure() {
    failure_.clear();
    emit changed();
}

void Session::sendFrame(const Frame& frame) {
    // A frame is dropped rather than queued behind a cube that does not read.
    if (!isConnected() || port_.bytesToWrite() > 0)
        return;
    port_.write(char(kFrameStart) + QByteArray(reinterpret_cast<const char*>(&frame), sizeof frame) +
                char(checksumOf(frame)));
    catchUp();
    frame_ = frame;
    nextFrameMs_ = sinceGreeting_.elapsed() + kTetherPatienceMs;
}

std::optional<Settings> Session::settings() const {
    return show_ ? std::optional(show_->settings()) : std::nullopt;
}

const Frame& Session::frame() {
    catchUp();
    return frame_;
}

void Session::catchUp() {
    if (!show_ || nextFrameMs_ > sinceGreeting_.elapsed())
        return;
    for (const qint64 now = sinceGreeting_.elapsed(); nextFrameMs_ <= now; nextFrameMs_ += kFrameMs)
        show_->advance();
    show_->draw(frame_);
}

void Session::start(Task<> task) {
    failure_.clear();
    hangUp();
    job_.start(std::move(task));
    emit changed();
}

void Session::finish(const Result<>& result) {
    if (result)
        return emit changed();
    failure_ = result.problem().toString() + (isFlashing_ ? u'\n' + flasher_.stateNote() : QString());
    disconnectFromCube();
}

Task<> Session::flashAndGreet(QString path, Settings settings) {
    const QByteArray firmware = orFail(withSettings(orFail(bundledFirmware()), settings));
    co_await flasher_.flash(path, firmware);
    isFlashing_ = false;
    emit notice(tr("The firmware is written and verified."));
    co_await greet(path);
}

Task<> Session::greet(QString path) {
    using namespace std::chrono_literals;
    emit progressed(tr("Waiting for the cube to start"), 0, 0);
    // Nothing is sent before the greeting, since the boot loader would take it for commands.
    co_await openAndReset(port_, path, kTetherBaudRate);
    for (int looks = 0; looks < 200 && !isConnected(); ++looks)
        co_await pause(50ms);
    if (!isConnected())
        fail({.cause =
                  tr("no cube answers. Check that this is its port and that its slide switch is at USB; if "
                     "it runs other firmware, flash Brickphone's."),
              .file = path});
}

void Session::readLog() {
    constexpr int kLongestLine = 200;
    static const QRegularExpression unprintable(u"[^ -~]"_s);
    while (port_.canReadLine() || port_.bytesAvailable() > kLongestLine) {
        const QString line = QString::fromLatin1(port_.readLine(kLongestLine)).remove(unprintable);
        if (const QString version = versionIn(line.toLatin1()); !version.isEmpty()) {
            version_ = version;
            followGreeting(line);
        }
        gamesWon_ += int(line.startsWith(u"won"));
        gamesLost_ += int(line.startsWith(u"trapped"));
        if (!line.isEmpty()) {
            emit logged(line);
            emit changed();
        }
    }
}

void Session::followGreeting(const QString& line) {
    static const QRegularExpression details(u"design ([0-9a-f]+), seed ([0-9]+)"_s);
    sinceGreeting_.start();
    nextFrameMs_ = gamesWon_ = gamesLost_ = 0;
    show_.reset();
    const QRegularExpressionMatch match = details.match(line);
    const QByteArray bytes = QByteArray::fromHex(match.captured(1).toLatin1());
    if (bytes.size() != sizeof(Settings))
        return;
    Settings settings;
    std::ranges::copy(bytes, reinterpret_cast<char*>(&settings));
    // The line may be damaged.
    if (settings.framesPerMove > 0 && settings.winningLength <= kCellCount)
        show_.emplace(settings, match.captured(2).toUInt());
}

} // namespace brick::cube
