#pragma once

#include "app/window/theme/desktop_theme.h"
#include "emulator/preferences.h"

class QMenu;

namespace brick::app {

/// Gives the application the theme that was chosen.
void applyTheme(const emulator::Preferences& preferences, const DesktopTheme& desktop);

/// Lets the window be light, dark, or as the desktop is. Qt 6.4 follows only some desktops by itself.
void addThemeMenu(QMenu& parent, emulator::Preferences& preferences, const DesktopTheme& desktop);

} // namespace brick::app
