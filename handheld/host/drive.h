#pragma once

// The drive that a Pico shows while it waits for firmware.

#include "handheld/host/task.h"

#include <QStringList>

#include <functional>

namespace brick::handheld {

/// udev's name for such a drive, mounted or not.
inline constexpr QStringView kDriveDevice = u"/dev/disk/by-label/RPI-RP2";

bool isDrive(const QString& folder);
Task<QStringList> mountedDrives();
/// Mounts `device` through UDisks2, and gives the folder.
Task<QString> mountDrive(QString device);
/// The board restarts as the last block arrives.
Task<> copyToDrive(QString folder, QByteArray uf2, std::function<void(int done)> onProgress);

} // namespace brick::handheld
