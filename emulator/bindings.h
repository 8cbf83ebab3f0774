#pragma once

#include "emulator/look/controls.h"
#include "support/system.h"

#include <QKeySequence>
#include <QMap>
#include <QString>

class QKeyEvent;

namespace brick::emulator {

/// What the system adds to a PC keyboard's scan codes. X11 and Wayland agree.
inline constexpr quint32 kScanCodeOffset = kIsWindows ? 0 : 8;

/// The key's own name, or `pause`.
QString nameOf(Control control);
std::optional<Control> controlNamed(const QString& name);

/// From the name of a keyboard key or gamepad button to what it does.
using Bindings = QMap<QString, Control>;

Bindings defaultKeyboardBindings();
/// Buttons have SDL's names. A stick's directions are such as `leftx-`.
Bindings defaultGamepadBindings();

/// Such as `Up`, `W` or `Num8`. Letters and digits are named by their place on a US keyboard, whatever the
/// layout, and the number pad whatever Num Lock says. Empty for a modifier or a shortcut.
QString inputNameOf(const QKeyEvent& event);

/// The names that a hot key may have for this press, the best first, such as `J` or `Ctrl+M`. A letter alone
/// is known by its place and then by its label, and one with Ctrl or Alt the other way round, as in menus.
QStringList hotKeyNamesOf(const QKeyEvent& event);
QKeySequence keySequenceOf(QString name);

} // namespace brick::emulator
