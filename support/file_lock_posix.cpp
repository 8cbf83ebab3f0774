#include "support/file_lock.h"
#include "support/files.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QFileInfo>
#include <QThread>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace brick {
namespace {

/// What stays the same while writeFile() replaces the file: its folder, or a file with hard links itself.
int openLockable(const QString& path) {
    const QString file = resolvedPath(path);
    struct stat status {};
    const bool isLinked =
        stat(QFile::encodeName(file), &status) == 0 && S_ISREG(status.st_mode) && status.st_nlink > 1;
    return open(QFile::encodeName(isLinked ? file : QFileInfo(file).path()), O_RDONLY | O_CLOEXEC);
}

} // namespace

FileLock::FileLock(const QString& path) : handle_(openLockable(path)) {
    // Any other error means a file system without locks, on which the write must still go ahead.
    const QDeadlineTimer deadline(kPatience);
    while (flock(int(handle_), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK && !hasTimedOut_) {
        QThread::msleep(1);
        hasTimedOut_ = deadline.hasExpired();
    }
}

FileLock::~FileLock() {
    if (handle_ >= 0)
        close(int(handle_));
}

} // namespace brick
