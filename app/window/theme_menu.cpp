#include "app/window/theme_menu.h"

#include "support/literals.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>

namespace brick::app {
namespace {

struct ThemeMenu {
    Q_DECLARE_TR_FUNCTIONS(ThemeMenu)
};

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

void applyTheme(const emulator::Preferences& preferences, const DesktopTheme& desktop) {
    if (QApplication::testAttribute(Qt::AA_SetPalette))
        QApplication::setPalette(QPalette());
    const QString chosen = preferences.section(kThemeSection).toString();
    const bool wantsDark = chosen.isEmpty() ? desktop.isDark() : chosen == u"dark";
    // The desktop's own colours stay whenever they are of the right kind.
    const QPalette own = QApplication::palette();
    if (wantsDark != (own.window().color().lightness() < own.windowText().color().lightness()))
        QApplication::setPalette(themePalette(wantsDark));
}

} // namespace

void addThemeMenu(QMenu& parent, emulator::Preferences& preferences, const DesktopTheme& desktop) {
    QMenu* menu = parent.addMenu(ThemeMenu::tr("&Window theme"));
    auto* group = new QActionGroup(menu);
    const auto add = [&](const QString& text, const QString& key) {
        QAction* action = group->addAction(menu->addAction(text, menu, [&preferences, &desktop, key] {
            preferences.setSection(kThemeSection, key);
            applyTheme(preferences, desktop);
        }));
        action->setCheckable(true);
        action->setChecked(preferences.section(kThemeSection).toString() == key);
    };
    add(ThemeMenu::tr("&As the desktop"), {});
    add(ThemeMenu::tr("&Light"), u"light"_s);
    add(ThemeMenu::tr("&Dark"), u"dark"_s);
    QObject::connect(&desktop, &DesktopTheme::changed, menu,
                     [&preferences, &desktop] { applyTheme(preferences, desktop); });
    applyTheme(preferences, desktop);
}

} // namespace brick::app
