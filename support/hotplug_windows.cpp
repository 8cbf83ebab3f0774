#include "support/hotplug.h"

#include <QAbstractNativeEventFilter>
#include <QCoreApplication>
#include <qt_windows.h>

namespace brick {
namespace {

/// Windows sends this message to every top-level window.
class DeviceChangeFilter : public QObject, public QAbstractNativeEventFilter {
public:
    explicit DeviceChangeFilter(Hotplug& hotplug) : QObject(&hotplug), hotplug_(hotplug) {}

    bool nativeEventFilter(const QByteArray& /*type*/, void* message, qintptr* /*result*/) override {
        if (static_cast<const MSG*>(message)->message == WM_DEVICECHANGE)
            emit hotplug_.changed();
        return false;
    }

private:
    Hotplug& hotplug_;
};

} // namespace

Hotplug::Hotplug(const QString& /*folder*/, QObject* parent) : QObject(parent) {
    qApp->installNativeEventFilter(new DeviceChangeFilter(*this));
}

void Hotplug::watch(const QString& /*folder*/) {}

} // namespace brick
