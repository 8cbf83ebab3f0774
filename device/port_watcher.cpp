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
    connect(&hotplug_, &Hotplug::changed, this, &PortWatcher::scanSoon);
    watch(QDir(deviceRoot()).filePath(u"dev"_s));
}

void PortWatcher::scanSoon() {
    if (!settleTimer_.isActive())
        settleTimer_.start();
}

} // namespace brick
