#pragma once

#include <QMainWindow>
#include <QMenuBar>

namespace brick::test {

/// The menu of that title, such as "Game", in the window's menu bar.
inline QMenu& menuOf(const QMainWindow& window, QStringView title) {
    for (const QAction* action : window.menuBar()->actions())
        if (action->text().remove(u'&') == title)
            return *action->menu();
    qFatal("There is no menu called %s", qPrintable(title.toString()));
}

} // namespace brick::test
