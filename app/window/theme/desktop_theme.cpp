#include "app/window/theme/desktop_theme.h"

#include <QGuiApplication>
#include <QPalette>

namespace brick::app {

DesktopTheme::DesktopTheme() {
    follow();
}

bool DesktopTheme::isDark() const {
    const QPalette palette = QGuiApplication::palette();
    return isDark_.value_or(palette.window().color().lightness() < palette.windowText().color().lightness());
}

void DesktopTheme::set(std::optional<bool> isDark) {
    isDark_ = isDark;
    emit changed();
}

} // namespace brick::app
