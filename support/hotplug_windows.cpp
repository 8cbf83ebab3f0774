#include "support/hotplug.h"

#include <QAbstractNativeEventFilter>
#include <QCoreApplication>

#include <qt_windows.h>

namespace brick {
namespace {

/// Windows sends this message to every top-level window.
class DeviceChangeFilter : public QObject, public QAbstractNativeEventFilter {
public:
    explicit DeviceChangeFilter(Hotplug& hotplug) : QObject(&hotplug), hotplug_(hotplug) {
        QCoreApplication::instance()->installNativeEventFilter(this);
    }

    bool nativeEventFilter(const QByteArray& /*type*/, void* message, qintptr* /*result*/) override {
        if (static_cast<const MSG*>(message)->message == WM_DEVICECHANGE)
            emit hotplug_.changed();
        return false;
    }

private:
    Hotplug& hotplug_;
};

} // namespace

void Hotplug::watch(const QString& /*folder*/) {
    if (listener_ == nullptr)
        listener_ = new DeviceChangeFilter(*this);
}

} // namespace brick
