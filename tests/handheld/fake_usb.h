#pragma once

// A mock of /sys, under the sandbox's device root.

#include "device/usb_devices.h"
#include "support/files.h"
#include "support/literals.h"

#include <QDir>
#include <QTest>

namespace brick::test {

inline QString inRoot(const QString& path) {
    return deviceRoot() + u'/' + path;
}

inline void put(const QString& path, const QByteArray& bytes) {
    orFail(writeFileAndFolders(inRoot(path), bytes));
}

inline void linkTo(const QString& target, const QString& path) {
    QDir().mkpath(QFileInfo(inRoot(path)).path());
    QVERIFY(QFile::link(target, inRoot(path)));
}

inline QString folderOfSocket(const QString& socket) {
    return u"sys/devices/usb1/"_s + socket;
}

inline void unplug(const QString& socket) {
    QDir(inRoot(folderOfSocket(socket))).removeRecursively();
}

inline void plugIn(const QString& socket, const QByteArray& product, const QByteArray& name,
                   const QByteArray& serial) {
    unplug(socket);
    // The hub above it is a USB device too.
    put(u"sys/devices/usb1/idVendor"_s, "1d6b\n");
    put(folderOfSocket(socket) + u"/idVendor"_s, "2e8a\n");
    put(folderOfSocket(socket) + u"/idProduct"_s, product + '\n');
    put(folderOfSocket(socket) + u"/product"_s, name + '\n');
    put(folderOfSocket(socket) + u"/serial"_s, serial + '\n');
}

inline QString mountPoint(const QString& partition) {
    return inRoot(u"media/my "_s + partition);
}

/// A Pico in BOOTSEL, not mounted. The product is 000f for a Pico 2.
inline void addDrive(const QString& socket, const QString& partition, const QByteArray& product = "0003") {
    plugIn(socket, product, "RP2 Boot", "E0C9125B0D9B");
    const QString folder = folderOfSocket(socket) + u"/1.0/host6/block/disk/"_s + partition;
    put(folder + u"/partition"_s, "1\n");
    linkTo(inRoot(folder), u"sys/class/block/"_s + partition);
    put(u"media/my %1/INFO_UF2.TXT"_s.arg(partition), "Board-ID: RPI-RP2\n");
}

inline bool isWritten(const QString& partition) {
    return QFileInfo::exists(mountPoint(partition) + u"/brickphone.uf2"_s);
}

} // namespace brick::test
