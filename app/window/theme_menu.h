#pragma once

namespace brick::app {

class MainWindow;

/// Lets the window be light, dark, or as the desktop is. Qt 6.4 follows only some desktops by itself.
void addThemeMenu(MainWindow& window);

} // namespace brick::app
