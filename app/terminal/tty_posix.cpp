#include "app/terminal/tty.h"

#include <array>
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <string_view>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

namespace brick::app {
namespace {

constexpr std::array kWatchedSignals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH};
constexpr std::array kFatalSignals{SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};

// Signal handlers can reach nothing but globals.
termios usersMode;
volatile std::sig_atomic_t isOnAlternateScreen = 0;
std::array<int, 2> signalPipe{-1, -1};

void writeAll(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(STDOUT_FILENO, bytes.data(), bytes.size());
        if (pollfd output{STDOUT_FILENO, POLLOUT, 0}; written < 0 && errno == EAGAIN)
            poll(&output, 1, -1);
        else if (written < 0 && errno != EINTR)
            return;
        bytes.remove_prefix(std::max<ssize_t>(written, 0));
    }
}

void takeTerminal() {
    termios raw = usersMode;
    raw.c_lflag &= ~(ICANON | ECHO | IEXTEN);
    // Without this, Ctrl+S, which lies among the steering keys, would freeze the screen.
    raw.c_iflag &= ~IXON;
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    // Switching twice would save the game's cursor over the shell's.
    if (isOnAlternateScreen == 0)
        writeAll("\x1b[?1049h\x1b[?25l");
    isOnAlternateScreen = 1;
}

void giveTerminalBack() {
    // Wiped first, or tmux brings back rows that a resize pushed off the screen.
    if (isOnAlternateScreen != 0)
        writeAll("\x1b[0m\x1b[2J\x1b[?25h\x1b[?1049l");
    isOnAlternateScreen = 0;
    // Flushing keeps unread steering keys out of the shell's command line.
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &usersMode);
}

void forwardSignal(int number) {
    const int savedErrno = errno;
    const auto byte = char(number);
    [[maybe_unused]] const ssize_t written = ::write(signalPipe[1], &byte, 1);
    errno = savedErrno;
}

void restoreTerminalAndDie(int number) {
    giveTerminalBack();
    std::signal(number, SIG_DFL);
    std::raise(number);
}

} // namespace

bool Tty::isAvailable() {
    return isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0;
}

Tty::Tty() {
    tcgetattr(STDIN_FILENO, &usersMode);
    if (pipe(signalPipe.data()) == 0)
        for (const int end : signalPipe)
            fcntl(end, F_SETFL, O_NONBLOCK);
    for (const int number : kWatchedSignals)
        std::signal(number, forwardSignal);
    for (const int number : kFatalSignals)
        std::signal(number, restoreTerminalAndDie);
    takeTerminal();
}

Tty::~Tty() {
    giveTerminalBack();
    for (const int number : kWatchedSignals)
        std::signal(number, SIG_DFL);
    for (const int number : kFatalSignals)
        std::signal(number, SIG_DFL);
    for (const int end : signalPipe)
        close(end);
}

QSize Tty::size() {
    winsize window{};
    // A serial line does not know its size.
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_col == 0)
        return {80, 24};
    return {window.ws_col, window.ws_row};
}

void Tty::write(const QByteArray& bytes) {
    writeAll({bytes.constData(), std::size_t(bytes.size())});
}

Tty::Events Tty::wait(Millis timeout) {
    std::array<pollfd, 2> sources{{{STDIN_FILENO, POLLIN, 0}, {signalPipe[0], POLLIN, 0}}};
    poll(sources.data(), sources.size(), timeout == kForever ? -1 : timeout.count());

    Events events;
    for (char number = 0; read(signalPipe[0], &number, 1) == 1;) {
        // After a stop that could not be caught, the shell has reset the terminal.
        if (number == SIGCONT)
            takeTerminal();
        if (number == SIGCONT || number == SIGWINCH)
            events.needsRedraw = true;
        else
            (number == SIGTSTP ? events.wantsStop : events.wantsEnd) = true;
    }
    if (sources[0].revents != 0 && !events.needsRedraw && !events.wantsStop && !events.wantsEnd) {
        std::array<char, 256> buffer{};
        const ssize_t count = read(STDIN_FILENO, buffer.data(), buffer.size());
        events.input = QByteArray(buffer.data(), std::max<ssize_t>(count, 0));
        events.wantsEnd = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
    }
    return events;
}

void Tty::stop() {
    giveTerminalBack();
    std::signal(SIGTSTP, SIG_DFL);
    std::raise(SIGTSTP);
    std::signal(SIGTSTP, forwardSignal);
    // With no shell to stop for, the system drops the signal and no SIGCONT comes.
    forwardSignal(SIGCONT);
}

} // namespace brick::app
