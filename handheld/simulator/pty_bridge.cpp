// pty-bridge LINK: makes LINK a serial port whose far end is standard input and output, until input ends.
// What a USB device learns from control requests goes to standard error: "ready", "open", "closed", "baud N".

#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <filesystem>
#include <poll.h>
#include <string>
#include <termios.h>
#include <unistd.h>
#include <utility>

namespace {

/// A pty tells of neither an opening nor a new speed, so both are looked for this often.
constexpr int kPollMilliseconds = 10;

/// Adds what can be read to `bytes`; false at the end.
bool readInto(std::string& bytes, int file) {
    std::array<char, 4096> buffer{};
    const ssize_t size = read(file, buffer.data(), buffer.size());
    if (size > 0)
        bytes.append(buffer.data(), size);
    return size > 0;
}

void writeFrom(std::string& bytes, int file) {
    if (const ssize_t size = bytes.empty() ? 0 : write(file, bytes.data(), bytes.size()); size > 0)
        bytes.erase(0, size);
}

short eventsOf(int master) {
    pollfd port{master, POLLIN, 0};
    poll(&port, 1, 0);
    return port.revents;
}

/// Once the port has been opened and closed, the master tells whether it is open.
bool openAndClose(const char* path) {
    const int port = open(path, O_RDWR | O_NOCTTY);
    return port >= 0 && close(port) == 0;
}

/// A program that is killed leaves a pty locked for all but root, and only a new pty mends that.
bool isLeftLocked(int master, const char* path) {
    return !openAndClose(path) && (eventsOf(master) & POLLHUP) != 0;
}

void relay(int master, const char* path) {
    std::string toPort;
    std::string fromPort;
    bool isOpen = false;
    bool isSlow = false;
    for (;;) {
        // While it is closed the master always polls as hung up, so it cannot be waited on.
        std::array<pollfd, 2> files{
            {{STDIN_FILENO, short(toPort.empty() ? POLLIN : POLLRDHUP), 0},
             {isOpen ? master : -1, short(POLLIN | (toPort.empty() ? 0 : POLLOUT)), 0}}};
        poll(files.data(), files.size(), kPollMilliseconds);
        if (files[0].revents != 0 && !readInto(toPort, STDIN_FILENO))
            return;

        const short events = eventsOf(master);
        if (const bool isOpenNow = (events & POLLHUP) == 0; std::exchange(isOpen, isOpenNow) != isOpenNow) {
            std::fputs(isOpen ? "open\n" : "closed\n", stderr);
            if (!isOpen && isLeftLocked(master, path))
                return;
        }
        termios settings{};
        tcgetattr(master, &settings);
        if (const bool isSlowNow = cfgetospeed(&settings) == B1200;
            std::exchange(isSlow, isSlowNow) != isSlowNow)
            std::fputs(isSlow ? "baud 1200\n" : "baud 115200\n", stderr);

        if ((events & POLLIN) != 0)
            readInto(fromPort, master);
        writeFrom(fromPort, STDOUT_FILENO);
        if (isOpen)
            writeFrom(toPort, master);
        else
            toPort.clear();
    }
}

} // namespace

int main(int argc, char** argv) {
    namespace fs = std::filesystem;
    const int master = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
    if (argc != 2 || master < 0 || grantpt(master) != 0 || unlockpt(master) != 0) {
        std::fputs("no pty could be made\n", stderr);
        return EXIT_FAILURE;
    }
    const fs::path link = argv[1];
    const fs::path port = ptsname(master);
    // The end of input is the one way out, so that the link is always removed.
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE})
        std::signal(signal, SIG_IGN);

    termios settings{};
    tcgetattr(master, &settings);
    cfmakeraw(&settings);
    tcsetattr(master, TCSANOW, &settings);
    openAndClose(port.c_str());
    std::error_code error;
    if (fs::is_symlink(link, error))
        fs::remove(link, error);
    fs::create_symlink(port, link, error);
    if (error) {
        std::fprintf(stderr, "%s: %s\n", link.c_str(), error.message().c_str());
        return EXIT_FAILURE;
    }
    std::fputs("ready\n", stderr);
    relay(master, port.c_str());
    if (fs::read_symlink(link, error) == port)
        fs::remove(link, error);
    return EXIT_SUCCESS;
}
