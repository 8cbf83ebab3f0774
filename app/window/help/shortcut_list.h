#pragma once

// Every key that does something, read from the actions and the bindings themselves.

#include "emulator/preferences.h"

#include <QStringList>

class QMenuBar;

namespace brick::app {

struct Shortcut {
    QString command;
    QStringList keys;
    /// Of a gamepad.
    QStringList buttons;
};

struct ShortcutGroup {
    QString title;
    QList<Shortcut> shortcuts;
};

/// The phone's keys, the menus', the Design page's and each editor's.
QList<ShortcutGroup> listShortcuts(const QMenuBar& menus, const emulator::Preferences& preferences);

} // namespace brick::app
