#pragma once

#include <QObject>

#include <optional>

class QDBusVariant;

namespace brick::app {

/// Whether the desktop is dark. Qt 6.4 has no call for that, and under GNOME its palette does not show it, so
/// the desktop's settings portal is asked; without one, the palette decides.
class DesktopTheme : public QObject {
    Q_OBJECT

public:
    DesktopTheme();

    bool isDark() const;

signals:
    void changed();

private slots:
    void takeScheme(const QDBusVariant& value);
    void takeSetting(const QString& group, const QString& key, const QDBusVariant& value);

private:
    std::optional<bool> isDark_;
};

} // namespace brick::app
