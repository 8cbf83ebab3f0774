#include "app/window/theme/desktop_theme.h"
#include "support/literals.h"

#include <QDBusConnection>
#include <QDBusVariant>
#include <QGuiApplication>
#include <QProcess>
#include <QTest>

/// The part of the desktop's settings portal that tells its theme, which is dark.
class MockPortal : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.portal.Settings")

public slots:
    QDBusVariant Read(const QString& group, const QString& key) {
        const bool isScheme = group == u"org.freedesktop.appearance" && key == u"color-scheme";
        return QDBusVariant(QVariant::fromValue(QDBusVariant(isScheme ? 1U : 0U)));
    }

signals:
    void SettingChanged(const QString& /*group*/, const QString& /*key*/, const QDBusVariant& /*value*/);
};

class DesktopThemeTest : public QObject {
    Q_OBJECT

private slots:
    void followsThePortal() {
        QProcess daemon;
        daemon.start(u"dbus-daemon"_s, {u"--session"_s, u"--nofork"_s, u"--print-address"_s});
        const auto stop = qScopeGuard([&] {
            daemon.terminate();
            daemon.waitForFinished();
        });
        QVERIFY(daemon.waitForReadyRead());
        const QByteArray address = daemon.readLine().trimmed();
        qputenv("DBUS_SESSION_BUS_ADDRESS", address);

        MockPortal portal;
        QDBusConnection bus = QDBusConnection::connectToBus(QString::fromUtf8(address), u"portal"_s);
        QVERIFY(bus.registerObject(u"/org/freedesktop/portal/desktop"_s, &portal,
                                   QDBusConnection::ExportAllContents));
        QVERIFY(bus.registerService(u"org.freedesktop.portal.Desktop"_s));

        const brick::app::DesktopTheme theme;
        QVERIFY(!theme.isDark());
        QTRY_VERIFY(theme.isDark());
        emit portal.SettingChanged(u"org.freedesktop.appearance"_s, u"color-scheme"_s, QDBusVariant(0U));
        QTRY_VERIFY(!theme.isDark());
    }
};

QTEST_MAIN(DesktopThemeTest)
#include "desktop_theme_test.moc"

using namespace brick;
