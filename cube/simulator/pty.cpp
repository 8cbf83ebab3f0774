#include "cube/simulator/pty.h"

#include "support/result.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <array>
#include <fcntl.h>
#include <poll.h>
#include <sys/inotify.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

namespace brick::cube {

Pty::Pty(const QString& link)
    : link_(link), master_(posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK)), watch_(inotify_init1(IN_NONBLOCK)) {
    if (master_ >= 0 && grantpt(master_) == 0 && unlockpt(master_) == 0)
        slave_ = open(ptsname(master_), O_RDWR | O_NOCTTY);
    if (slave_ < 0 || inotify_add_watch(watch_, ptsname(master_), IN_OPEN | IN_CLOSE) < 0)
        fail({QCoreApplication::translate("CubeSimulator", "no serial port could be made: %1")
                  .arg(qt_error_string())});
    path_ = QFile::decodeName(ptsname(master_));
    termios settings{};
    tcgetattr(slave_, &settings);
    cfmakeraw(&settings);
    tcsetattr(slave_, TCSANOW, &settings);

    if (QFileInfo(link).isSymLink())
        QFile::remove(link);
    if (QFile port(path_); !port.link(link))
        fail({.cause = port.errorString(), .file = link});
}

Pty::~Pty() {
    if (QFile::symLinkTarget(link_) == path_)
        QFile::remove(link_);
    for (const int file : {watch_, slave_, master_})
        close(file);
}

bool Pty::takeOpening() {
    bool wasOpened = false;
    for (inotify_event event{}; ::read(watch_, &event, sizeof event) > 0;) {
        isOpen_ = (event.mask & IN_OPEN) != 0;
        wasOpened = wasOpened || isOpen_;
        if (!isOpen_) {
            ioctl(slave_, TIOCNXCL);
            tcflush(slave_, TCIFLUSH);
        }
    }
    return wasOpened;
}

QByteArray Pty::read() {
    QByteArray bytes(256, Qt::Uninitialized);
    bytes.truncate(std::max<ssize_t>(::read(master_, bytes.data(), bytes.size()), 0));
    return bytes;
}

void Pty::write(const QByteArray& bytes) {
    if (isOpen_ && !bytes.isEmpty())
        std::ignore = ::write(master_, bytes.constData(), bytes.size());
}

bool appendStandardInput(QByteArray& bytes) {
    pollfd input{STDIN_FILENO, POLLIN, 0};
    if (poll(&input, 1, 0) <= 0)
        return true;
    std::array<char, 256> buffer{};
    const ssize_t size = ::read(STDIN_FILENO, buffer.data(), buffer.size());
    bytes.append(buffer.data(), std::max<ssize_t>(size, 0));
    return size > 0;
}

} // namespace brick::cube
