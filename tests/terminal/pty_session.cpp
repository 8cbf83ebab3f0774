#include "tests/terminal/pty_session.h"

#include "tests/support/program.h"

#include <QDeadlineTimer>

#include <poll.h>
#include <pty.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <utmp.h>

namespace brick::test {

PtySession::PtySession(QSize size, const QString& dataHome, const QStringList& arguments) {
    openpty(&master_, &slave_, nullptr, nullptr, nullptr);
    tcgetattr(slave_, &found_);
    resize(size);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_DATA_HOME", dataHome);
    environment.insert("QT_QPA_PLATFORM", "there-is-no-display");
    environment.remove("COLORTERM");
    shell_.setProcessEnvironment(environment);
    shell_.setChildProcessModifier([this] {
        close(master_);
        login_tty(slave_);
    });
    // 148 is the status of a stopped job.
    const QString script =
        R"(set -m; "$@"; status=$?; if [ $status = 148 ]; then read -r line; fg; else exit $status; fi)";
    shell_.start("sh", QStringList{"-c", script, "sh", programPath(), "terminal"} + arguments);
}

PtySession::~PtySession() {
    close(master_);
    close(slave_);
    shell_.waitForFinished();
}

void PtySession::type(const QByteArray& bytes) const {
    if (write(master_, bytes.constData(), bytes.size()) != bytes.size())
        qFatal("The pseudo-terminal took no input.");
}

void PtySession::resize(QSize size) {
    size_ = size;
    screen_ = QStringList(size.height(), QString(size.width(), u' '));
    const winsize window{ushort(size.height()), ushort(size.width()), 0, 0};
    ioctl(master_, TIOCSWINSZ, &window);
}

bool PtySession::waitFor(const std::function<bool()>& condition) {
    for (const QDeadlineTimer deadline(20'000); !deadline.hasExpired();) {
        std::array<char, 4096> buffer{};
        pollfd source{master_, POLLIN, 0};
        for (int patienceMs = 5; poll(&source, 1, patienceMs) > 0; patienceMs = 0) {
            const QByteArray bytes(buffer.data(), read(master_, buffer.data(), buffer.size()));
            output += bytes;
            interpret(decoder_(bytes));
        }
        if (condition())
            return true;
    }
    return false;
}

bool PtySession::waitForFrame(const Canvas& expected) {
    return waitFor([&] { return frame() == expected; });
}

int PtySession::waitForExit() {
    const bool hasEnded =
        waitFor([this] { return shell_.waitForFinished(1) || shell_.state() == QProcess::NotRunning; });
    waitFor([] { return true; });
    return hasEnded ? shell_.exitCode() : -1;
}

void PtySession::interpret(const QString& text) {
    for (const QChar character : text) {
        if (character == u'\x1b' || (!sequence_.isEmpty() && !character.isLetter())) {
            sequence_ += character;
        } else if (!sequence_.isEmpty()) {
            obey(std::exchange(sequence_, {}).mid(2), character);
        } else if (character == u'\r') {
            cursor_.x = 0;
        } else if (character == u'\n') {
            ++cursor_.y;
        } else if (cursor_.x < size_.width() && cursor_.y < size_.height()) {
            screen_[cursor_.y][cursor_.x++] = character;
        }
    }
}

void PtySession::obey(const QString& parameters, QChar command) {
    if (command == u'H')
        cursor_ = {parameters.section(u';', 1).toInt() - 1, parameters.section(u';', 0, 0).toInt() - 1};
    if (parameters == "?1049")
        isAlternate_ = command == u'h';
    if (parameters == "?25")
        hidesCursor_ = command == u'l';
    if (command == u'J' || parameters == "?1049")
        screen_.fill(QString(size_.width(), u' '));
}

Canvas PtySession::frame() const {
    // The characters that fill each quadrant, from Unicode's names for them.
    const std::array<QString, 4> filling{"▘▀▌▛▚▜▙█", "▝▀▞▛▐▜▟█", "▖▌▞▛▄▙▟█", "▗▚▐▜▄▙▟█"};
    const int dotsAcross = size_.width() >= Canvas::kWidth ? 1 : 2;
    const int columns = Canvas::kWidth / dotsAcross;
    const int help = size_.width() >= columns + 30 ? 30 : 0;
    const Point origin{(size_.width() - columns - help) / 2, (size_.height() - Canvas::kHeight / 2) / 2};
    Canvas canvas;
    for (int y = 0; y < Canvas::kHeight && origin.x >= 0 && size_.height() >= Canvas::kHeight / 2; ++y)
        for (int x = 0; x < Canvas::kWidth; ++x)
            canvas.set({x, y}, filling[y % 2 * 2 + x % 2].contains(
                                   screen_[origin.y + y / 2][origin.x + x / dotsAcross]));
    return canvas;
}

bool PtySession::isAsFound() const {
    termios now{};
    tcgetattr(master_, &now);
    return now.c_lflag == found_.c_lflag && now.c_iflag == found_.c_iflag && !isAlternate_ && !hidesCursor_;
}

} // namespace brick::test
