#include "app/window/theme/desktop_theme.h"

#include <QGuiApplication>
#include <QStyleHints>

namespace brick::app {

void DesktopTheme::follow() {
    const auto take = [this](Qt::ColorScheme scheme) {
        set(scheme == Qt::ColorScheme::Unknown ? std::nullopt
                                               : std::optional(scheme == Qt::ColorScheme::Dark));
    };
    take(QGuiApplication::styleHints()->colorScheme());
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, take);
}

} // namespace brick::app
