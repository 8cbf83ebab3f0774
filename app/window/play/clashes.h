#pragma once

#include "emulator/preferences.h"

class QMenuBar;

namespace brick::app {

/// A menu's shortcut that cannot be remapped.
struct FixedShortcut {
    QKeySequence keys;
    QString title;
};

/// Those of the menus on show.
QList<FixedShortcut> fixedShortcutsIn(const QMenuBar& bar);

/// One key or button with two meanings.
struct Clash {
    QString input;
    bool isButton = false;
    /// Names both meanings, and says which one works.
    QString text;
};

QList<Clash> clashesIn(const emulator::Options& options, const QList<FixedShortcut>& fixed);

} // namespace brick::app
