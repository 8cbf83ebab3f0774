#include "device/usb_devices.h"
#include "support/literals.h"

#include <QDir>

#include <array>
#include <mntent.h>
#include <unistd.h>

namespace brick {
namespace {

QString attributeOf(const QDir& device, const QString& name) {
    QFile file(device.filePath(name));
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()).trimmed() : QString();
}

/// Each entry of a class in sysfs is a link into the tree of devices, somewhere below its USB device.
QList<UsbDevice> usbDevicesOf(const QString& deviceClass, const QString& requiredAttribute) {
    const QDir root(deviceRoot());
    QList<UsbDevice> devices;
    for (const QFileInfo& entry : QDir(root.filePath(u"sys/class/"_s + deviceClass))
                                      .entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        QDir folder(entry.canonicalFilePath());
        if (!folder.exists(requiredAttribute))
            continue;
        while (!folder.exists(u"idVendor"_s) && !folder.isRoot() && folder.cdUp()) {
        }
        if (const QString vendor = attributeOf(folder, u"idVendor"_s); !vendor.isEmpty())
            devices.append({root.filePath(u"dev/"_s + entry.fileName()), folder.dirName(),
                            vendor.toUShort(nullptr, 16),
                            attributeOf(folder, u"idProduct"_s).toUShort(nullptr, 16),
                            attributeOf(folder, u"product"_s), attributeOf(folder, u"serial"_s)});
    }
    return devices;
}

} // namespace

QList<UsbDevice> usbSerialPorts() {
    return usbDevicesOf(u"tty"_s, u"device"_s);
}

QList<UsbDevice> usbPartitions() {
    return usbDevicesOf(u"block"_s, u"partition"_s);
}

QString mountPointOf(const QString& device) {
    const QByteArray path = QFile::encodeName(QDir(deviceRoot()).filePath(u"proc/self/mounts"_s));
    const std::unique_ptr<FILE, void (*)(FILE*)> table(setmntent(path.constData(), "r"),
                                                       [](FILE* file) { endmntent(file); });
    mntent entry{};
    std::array<char, 8192> line{};
    while (table && getmntent_r(table.get(), &entry, line.data(), line.size()) != nullptr)
        if (QFile::decodeName(entry.mnt_fsname) == device)
            return QFile::decodeName(entry.mnt_dir);
    return {};
}

void sendToDrive(const QFileDevice& file) {
    fdatasync(file.handle());
}

} // namespace brick
