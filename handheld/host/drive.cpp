#include "handheld/host/drive.h"

#include "support/files.h"
#include "support/literals.h"

#include <QCoreApplication>
#include <QDir>
#include <QFutureWatcher>
#include <QProcess>
#include <QStorageInfo>
#include <QtConcurrentRun>

#include <unistd.h>

namespace brick::handheld {
namespace {

struct Drive {
    Q_DECLARE_TR_FUNCTIONS(Drive)
};

/// File systems can take seconds to answer, so they are asked from another thread.
template <class Value>
Task<Value> inBackground(std::function<Value()> work) {
    QFutureWatcher<Value> watcher;
    watcher.setFuture(QtConcurrent::run(std::move(work)));
    co_await Emitted(&watcher, &QFutureWatcherBase::finished);
    co_return watcher.result();
}

Result<QString> runUdisks(const QString& device) {
    QProcess udisks;
    udisks.start(u"udisksctl"_s, {u"mount"_s, u"--no-user-interaction"_s, u"--block-device"_s, device});
    udisks.waitForFinished(10'000);
    // "Mounted /dev/sdb1 at /media/me/RPI-RP2", which older versions end with a full stop.
    QString folder = QString::fromLocal8Bit(udisks.readAllStandardOutput()).section(u" at "_s, 1).trimmed();
    if (folder.endsWith(u'.'))
        folder.chop(1);
    if (isDrive(folder))
        return folder;
    const QString complaint = QString::fromLocal8Bit(udisks.readAllStandardError()).trimmed();
    return Problem{.cause =
                       Drive::tr("UDisks2 could not mount the board's drive (%1). Mount it yourself, and "
                                 "choose its folder.")
                           .arg(complaint.isEmpty() ? udisks.errorString() : complaint),
                   .file = device};
}

} // namespace

bool isDrive(const QString& folder) {
    const auto info = readFile(folder + u"/INFO_UF2.TXT"_s, 4096);
    return !folder.isEmpty() && info && info->contains("Board-ID: RPI-RP2");
}

Task<QStringList> mountedDrives() {
    return inBackground<QStringList>([] {
        QStringList folders;
        for (const QStorageInfo& volume : QStorageInfo::mountedVolumes())
            if (volume.fileSystemType() == "vfat" && isDrive(volume.rootPath()))
                folders.append(volume.rootPath());
        return folders;
    });
}

Task<QString> mountDrive(QString device) {
    Task<Result<QString>> mounting = inBackground<Result<QString>>([device] { return runUdisks(device); });
    co_return orFail(co_await mounting);
}

Task<> copyToDrive(QString folder, QByteArray uf2, std::function<void(int)> onProgress) {
    constexpr int kPiece = 32 * 1024;
    // Not QSaveFile: the drive is gone before anything could be renamed.
    const auto file = std::make_shared<QFile>(QDir(folder).filePath(u"brickphone.uf2"_s));
    for (int done = 0; done < uf2.size(); done += kPiece) {
        onProgress(done);
        Task<bool> writing = inBackground<bool>([file, piece = uf2.mid(done, kPiece)] {
            if (!file->isOpen() && !file->open(QIODevice::WriteOnly | QIODevice::Unbuffered))
                return false;
            const bool isWritten = file->write(piece) == piece.size();
            // This fails on the last piece if the board is quick to restart.
            fdatasync(file->handle());
            return isWritten;
        });
        if (!co_await writing)
            throw Failure{{.cause = file->errorString(), .file = file->fileName()}};
    }
}

} // namespace brick::handheld
