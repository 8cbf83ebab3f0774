#pragma once

// The one place that asks the system what is plugged in.

#include <QFileDevice>
#include <QList>
#include <QString>

namespace brick {

/// A serial port or a disk partition on USB.
struct UsbDevice {
    /// Such as /dev/ttyACM0 or /dev/sdb1; on Windows, COM3 or E:.
    QString path;
    /// Where it is plugged in, such as "1-2.4". Only this links a Pico's port to its drive, because the boot
    /// ROM does not give the board's serial number.
    QString socket;
    quint16 vendor = 0;
    quint16 product = 0;
    QString name;
    QString serialNumber;
};

/// Whether BRICKPHONE_DEVICE_ROOT is set, as it is in every test. Real ports and drives are then refused even
/// if they are named.
inline bool isSandboxed() {
    return !qEnvironmentVariableIsEmpty("BRICKPHONE_DEVICE_ROOT");
}

/// The folder that holds sys, dev and proc.
inline QString deviceRoot() {
    return isSandboxed() ? qEnvironmentVariable("BRICKPHONE_DEVICE_ROOT") : QStringLiteral("/");
}

QList<UsbDevice> usbSerialPorts();
QList<UsbDevice> usbPartitions();
/// Empty if `device` is not mounted.
QString mountPointOf(const QString& device);
/// Waits until what was written has left the system's cache.
void sendToDrive(const QFileDevice& file);

} // namespace brick
