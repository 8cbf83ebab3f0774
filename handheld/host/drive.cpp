#include "handheld/host/drive.h"

#include "core/link/usb_identity.h"
#include "device/usb_devices.h"
#include "support/files.h"
#include "support/literals.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDir>
#include <QFutureWatcher>
#include <QProcess>
#include <QStorageInfo>
#include <QtConcurrentRun>

namespace brick::handheld {
namespace {

struct Drives {
    Q_DECLARE_TR_FUNCTIONS(Drives)
};

/// File systems can take seconds to answer, so they are written from another thread.
template <class Value>
Task<Value> inBackground(std::function<Value()> work) {
    QFutureWatcher<Value> watcher;
    watcher.setFuture(QtConcurrent::run(std::move(work)));
    co_await Emitted(&watcher, &QFutureWatcherBase::finished);
    co_return watcher.result();
}

bool hasBoardId(const QString& folder, const QByteArray& id) {
    const auto info = readFile(folder + u"/INFO_UF2.TXT"_s, 4096);
    return !folder.isEmpty() && info && info->contains("Board-ID: " + id);
}

} // namespace

QList<Drive> findDrives() {
    QList<Drive> drives;
    for (const UsbDevice& device : usbPartitions()) {
        const bool isOtherChip = device.product == link::kUsbOtherBootProduct;
        if (device.vendor == link::kUsbVendor && (device.product == link::kUsbBootProduct || isOtherChip))
            drives.append({device.path, device.socket, mountPointOf(device.path), isOtherChip});
    }
    return drives;
}

bool isDrive(const QString& folder) {
    return hasBoardId(folder, "RPI-RP2");
}

QString otherChipMessage() {
    return Drives::tr(
        "This is a Pico 2, with an RP2350 chip. Brickphone's firmware needs the first Pico, with an RP2040.");
}

bool isOtherChipsDrive(const QString& folder) {
    return hasBoardId(folder, "RP2350");
}

Task<Result<>> mountDrive(QString device) {
    using namespace std::chrono_literals;
    QProcess udisks;
    udisks.start(u"udisksctl"_s, {u"mount"_s, u"--no-user-interaction"_s, u"--block-device"_s, device});
    for (const QDeadlineTimer deadline(10s); udisks.state() != QProcess::NotRunning;) {
        if (deadline.hasExpired())
            udisks.kill();
        co_await pause(20ms);
    }
    if (!mountPointOf(device).isEmpty())
        co_return Result<>();
    const QString errors = QString::fromLocal8Bit(udisks.readAllStandardError()).trimmed();
    const QString cause =
        Drives::tr(
            "UDisks2 could not mount the board's drive (%1). Mount it yourself, and choose its folder.")
            .arg(errors.isEmpty() ? udisks.errorString() : errors);
    co_return Problem{.cause = cause, .file = device};
}

Task<> copyToDrive(QString folder, QByteArray uf2, std::function<void(int)> onProgress) {
    constexpr int kPiece = 32 * 1024;
    if (isSandboxed() && QStorageInfo(folder).fileSystemType().toLower().contains("fat"))
        fail({.cause =
                  Drives::tr("real drives are not written while %1 is set").arg(u"BRICKPHONE_DEVICE_ROOT"),
              .file = folder});
    // Not writeFile(): the drive is gone before anything could be renamed.
    const auto file = std::make_shared<QFile>(QDir(folder).filePath(u"brickphone.uf2"_s));
    for (int done = 0; done < uf2.size(); done += kPiece) {
        onProgress(done);
        Task<bool> writing = inBackground<bool>([file, piece = uf2.mid(done, kPiece)] {
            if (!file->isOpen() && !file->open(QIODevice::WriteOnly | QIODevice::Unbuffered))
                return false;
            const bool isWritten = file->write(piece) == piece.size();
            // This fails on the last piece if the board is quick to restart.
            sendToDrive(*file);
            return isWritten;
        });
        if (!co_await writing)
            fail({.cause = file->errorString(), .file = file->fileName()});
    }
}

} // namespace brick::handheld
