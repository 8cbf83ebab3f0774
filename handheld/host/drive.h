#pragma once

// The drive that a Pico shows while it waits for firmware.

#include "device/task.h"

#include <QStringList>

#include <functional>

namespace brick::handheld {

struct Drive {
    QString device;
    /// See UsbDevice.
    QString socket;
    /// Empty while it is not mounted.
    QString folder;
    /// A Pico 2, whose RP2350 cannot run the firmware.
    bool isOtherChip = false;
};

/// Every Pico that waits for firmware.
QList<Drive> findDrives();
bool isDrive(const QString& folder);
/// Why a Pico 2 cannot be used.
QString otherChipMessage();
bool isOtherChipsDrive(const QString& folder);
/// Mounts `device` through UDisks2. findDrives() then gives its folder.
Task<Result<>> mountDrive(QString device);
/// The board restarts as the last block arrives.
Task<> copyToDrive(QString folder, QByteArray uf2, std::function<void(int done)> onProgress);

} // namespace brick::handheld
