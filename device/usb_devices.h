#pragma once

// The one place that asks the system what is plugged in.

#include <QList>
#include <QString>

namespace brick {

/// A serial port or a disk partition on USB.
struct UsbDevice {
    /// Such as /dev/ttyACM0 or /dev/sdb1.
    QString path;
    /// Where it is plugged in, such as "1-2.4". Only this links a Pico's port to its drive, because the boot
    /// ROM does not give the board's serial number.
    QString socket;
    quint16 vendor = 0;
    quint16 product = 0;
    QString name;
    QString serialNumber;
};

/// The folder that holds sys, dev and proc. It is "/" unless BRICKPHONE_DEVICE_ROOT names another, as it
/// does in every test.
QString deviceRoot();
/// Whether BRICKPHONE_DEVICE_ROOT is set. Real ports and drives are then refused even if they are named.
bool isSandboxed();

QList<UsbDevice> usbSerialPorts();
QList<UsbDevice> usbPartitions();
/// Empty if `device` is not mounted.
QString mountPointOf(const QString& device);

} // namespace brick
