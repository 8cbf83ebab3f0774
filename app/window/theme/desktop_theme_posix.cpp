// Qt 6.4 has no call for this, and under GNOME its palette does not show it, so the desktop's settings portal
// is asked.

#include "app/window/theme/desktop_theme.h"
#include "support/literals.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>

#include <functional>

namespace brick::app {
namespace {

const QString kPortal = u"org.freedesktop.portal.Desktop"_s;
const QString kPortalPath = u"/org/freedesktop/portal/desktop"_s;
const QString kPortalSettings = u"org.freedesktop.portal.Settings"_s;
const QString kAppearance = u"org.freedesktop.appearance"_s;
const QString kColourScheme = u"color-scheme"_s;

enum PortalScheme { NoPreference, PrefersDark, PrefersLight };

} // namespace

/// D-Bus calls only named slots.
class PortalListener : public QObject {
    Q_OBJECT

public:
    using Callback = std::function<void(std::optional<bool> isDark)>;

    PortalListener(Callback tell, QObject* parent) : QObject(parent), tell_(std::move(tell)) {}

private slots:
    void takeScheme(const QDBusVariant& value) {
        // Read wraps its answer twice.
        QVariant scheme = value.variant();
        if (scheme.metaType() == QMetaType::fromType<QDBusVariant>())
            scheme = scheme.value<QDBusVariant>().variant();
        tell_(scheme.toInt() == NoPreference ? std::nullopt : std::optional(scheme.toInt() == PrefersDark));
    }

    void takeSetting(const QString& group, const QString& key, const QDBusVariant& value) {
        if (group == kAppearance && key == kColourScheme)
            takeScheme(value);
    }

private:
    Callback tell_;
};

void DesktopTheme::follow() {
    // Without an address, D-Bus would try to launch a bus.
    if (qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS"))
        return;
    auto* listener = new PortalListener(std::bind_front(&DesktopTheme::set, this), this);
    // D-Bus finds the slots by the names of their types.
    qRegisterMetaType<QDBusVariant>();
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect({}, kPortalPath, kPortalSettings, u"SettingChanged"_s, listener,
                SLOT(takeSetting(QString, QString, QDBusVariant)));
    QDBusMessage read = QDBusMessage::createMethodCall(kPortal, kPortalPath, kPortalSettings, u"Read"_s);
    bus.callWithCallback(read << kAppearance << kColourScheme, listener, SLOT(takeScheme(QDBusVariant)));
}

} // namespace brick::app

#include "desktop_theme_posix.moc"
