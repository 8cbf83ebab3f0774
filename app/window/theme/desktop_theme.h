#pragma once

#include <QObject>

#include <optional>

namespace brick::app {

/// Whether the desktop is dark.
class DesktopTheme : public QObject {
    Q_OBJECT

public:
    DesktopTheme();

    /// If the desktop does not say, the palette decides.
    bool isDark() const;

signals:
    void changed();

private:
    /// Asks the system, which calls set() now or later, and again at each change.
    void follow();
    void set(std::optional<bool> isDark);

    std::optional<bool> isDark_;
};

} // namespace brick::app
