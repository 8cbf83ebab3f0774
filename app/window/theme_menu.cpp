#include "app/window/theme_menu.h"

#include "app/window/main_window.h"
#include "support/literals.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>

namespace brick::app {
namespace {

constexpr QLatin1String kThemeSection("theme");

QPalette themePalette(bool isDark) {
    const QColor window(isDark ? 0x3c3e42 : 0xefefef);
    QPalette palette(window, window);
    const QColor text(isDark ? 0xe8e8e8 : 0x000000);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, QColor(isDark ? 0x77797c : 0xa8a8a8));
    }
    palette.setColor(QPalette::Base, QColor(isDark ? 0x202124 : 0xffffff));
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::PlaceholderText, QColor(0x909090));
    palette.setColor(QPalette::Highlight, QColor(0x308cc6));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, QColor(isDark ? 0x6cb8ee : 0x0b57d0));
    return palette;
}

void applyTheme(MainWindow& window) {
    if (QApplication::testAttribute(Qt::AA_SetPalette))
        QApplication::setPalette(QPalette());
    const QString chosen = window.preferences().section(kThemeSection).toString();
    const bool wantsDark = chosen.isEmpty() ? window.services().theme().isDark() : chosen == u"dark";
    // The desktop's own colours stay whenever they are of the right kind.
    const QPalette own = QApplication::palette();
    if (wantsDark != (own.window().color().lightness() < own.windowText().color().lightness()))
        QApplication::setPalette(themePalette(wantsDark));
}

} // namespace

void addThemeMenu(MainWindow& window) {
    QMenu* menu = window.viewMenu().addMenu(MainWindow::tr("&Window theme"));
    auto* group = new QActionGroup(menu);
    const auto add = [&](const QString& text, const QString& key) {
        QAction* action = group->addAction(menu->addAction(text, &window, [&window, key] {
            window.preferences().setSection(kThemeSection, key);
            applyTheme(window);
        }));
        action->setCheckable(true);
        action->setChecked(window.preferences().section(kThemeSection).toString() == key);
    };
    add(MainWindow::tr("&As the desktop"), {});
    add(MainWindow::tr("&Light"), u"light"_s);
    add(MainWindow::tr("&Dark"), u"dark"_s);
    QObject::connect(&window.services().theme(), &DesktopTheme::changed, &window,
                     [&window] { applyTheme(window); });
    applyTheme(window);
}

} // namespace brick::app
