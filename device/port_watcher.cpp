#include "device/port_watcher.h"

#include "device/usb_devices.h"
#include "support/literals.h"

#include <QDir>

namespace brick {

PortWatcher::PortWatcher(QObject* parent) : QObject(parent) {
    // udev names a port, and sets its permissions, a moment after the kernel has made it.
    settleTimer_.setInterval(200);
    settleTimer_.setSingleShot(true);
    connect(&settleTimer_, &QTimer::timeout, this, &PortWatcher::changed);
    connect(&folders_, &QFileSystemWatcher::directoryChanged, this, &PortWatcher::scanSoon);
    watch(QDir(deviceRoot()).filePath(u"dev"_s));
}

void PortWatcher::watch(const QString& folder) {
    if (QFileInfo::exists(folder) && !folders_.directories().contains(folder))
        folders_.addPath(folder);
}

void PortWatcher::scanSoon() {
    if (!settleTimer_.isActive())
        settleTimer_.start();
}

} // namespace brick
