#pragma once

class QMenu;

namespace brick::app {

class MainWindow;

void addViewActions(MainWindow& window);
void addGameActions(MainWindow& window);
void addHelpActions(MainWindow& window, QMenu& menu);

} // namespace brick::app
