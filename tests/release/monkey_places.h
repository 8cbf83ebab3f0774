#pragma once

#include "app/window/main_window.h"

#include <functional>

namespace brick::test {

/// A part of the window that the monkey must reach.
struct Place {
    QString name;
    /// Steps that lead there from any state with no dialog open. The last may open one.
    QList<std::function<void()>> way;
    /// Its widget, or null while that is not on show.
    std::function<QWidget*()> find;
    /// How many of its turns the monkey waits for that.
    int patience = 5;
};

/// Every page, editor and large dialog. The current folder must hold the examples and the fixtures.
QList<Place> placesIn(app::MainWindow& window, app::Services& services);
/// The panels of both devices, with a simulated board connected.
QList<Place> placesWithBoardsIn(app::MainWindow& window);

/// What can be chosen now in a menu or a menu bar, and in the menus under it.
QList<QAction*> menuItemsOf(QWidget& menu);
void dropOn(QWidget& window, const QString& file);
/// Closes the manual, the ornament and the like.
void closeWhatFloats(app::MainWindow& window);

} // namespace brick::test
