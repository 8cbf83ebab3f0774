#include "app/window/theme/desktop_theme.h"

#include "support/literals.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>
#include <QGuiApplication>
#include <QPalette>

namespace brick::app {
namespace {

const QString kPortal = u"org.freedesktop.portal.Desktop"_s;
const QString kPortalPath = u"/org/freedesktop/portal/desktop"_s;
const QString kPortalSettings = u"org.freedesktop.portal.Settings"_s;
const QString kAppearance = u"org.freedesktop.appearance"_s;
const QString kColourScheme = u"color-scheme"_s;

enum PortalScheme { NoPreference, PrefersDark, PrefersLight };

} // namespace

DesktopTheme::DesktopTheme() {
    // Without an address, D-Bus would try to launch a bus.
    if (qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS"))
        return;
    // D-Bus finds the slots by the names of their types.
    qRegisterMetaType<QDBusVariant>();
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect({}, kPortalPath, kPortalSettings, u"SettingChanged"_s, this,
                SLOT(takeSetting(QString, QString, QDBusVariant)));
    QDBusMessage read = QDBusMessage::createMethodCall(kPortal, kPortalPath, kPortalSettings, u"Read"_s);
    bus.callWithCallback(read << kAppearance << kColourScheme, this, SLOT(takeScheme(QDBusVariant)));
}

bool DesktopTheme::isDark() const {
    const QPalette palette = QGuiApplication::palette();
    return isDark_.value_or(palette.window().color().lightness() < palette.windowText().color().lightness());
}

void DesktopTheme::takeScheme(const QDBusVariant& value) {
    // Read wraps its answer twice.
    QVariant scheme = value.variant();
    if (scheme.metaType() == QMetaType::fromType<QDBusVariant>())
        scheme = scheme.value<QDBusVariant>().variant();
    isDark_ = scheme.toInt() == NoPreference ? std::nullopt : std::optional(scheme.toInt() == PrefersDark);
    emit changed();
}

void DesktopTheme::takeSetting(const QString& group, const QString& key, const QDBusVariant& value) {
    if (group == kAppearance && key == kColourScheme)
        takeScheme(value);
}

} // namespace brick::app
