#include "app/window/theme/theme_menu.h"

#include "support/literals.h"
#include "support/theme/style.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>

namespace brick::app {
namespace {

struct ThemeMenu {
    Q_DECLARE_TR_FUNCTIONS(ThemeMenu)
};

constexpr QLatin1String kThemeSection("theme");

} // namespace

void applyTheme(const emulator::Preferences& preferences, const DesktopTheme& desktop) {
    // Without a portal the desktop's own palette tells its theme, and ours would hide it.
    if (QApplication::testAttribute(Qt::AA_SetPalette))
        QApplication::setPalette(QPalette());
    const QString chosen = preferences.section(kThemeSection).toString();
    theme::install(chosen.isEmpty() ? desktop.isDark() : chosen == u"dark");
}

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
}

} // namespace brick::app
