#include "support/file_lock.h"
#include "support/files.h"
#include "support/literals.h"

#include <QCryptographicHash>
#include <QFileInfo>

#include <qt_windows.h>

namespace brick {
namespace {

/// Windows cannot lock a folder, so a mutex is named after it. A name may hold no backslash.
HANDLE mutexOfFolder(const QString& path) {
    const QByteArray folder = QFileInfo(resolvedPath(path)).path().toCaseFolded().toUtf8();
    const QString name = u"Local\\brickphone-"_s +
                         QLatin1String(QCryptographicHash::hash(folder, QCryptographicHash::Sha1).toHex());
    return CreateMutexW(nullptr, FALSE, qUtf16Printable(name));
}

} // namespace

FileLock::FileLock(const QString& path) : handle_(qintptr(mutexOfFolder(path))) {
    const auto patience = DWORD(std::chrono::milliseconds(kPatience).count());
    hasTimedOut_ = WaitForSingleObject(HANDLE(handle_), patience) == WAIT_TIMEOUT;
}

FileLock::~FileLock() {
    ReleaseMutex(HANDLE(handle_));
    CloseHandle(HANDLE(handle_));
}

} // namespace brick
