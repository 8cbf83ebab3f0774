#pragma once

// Keys and buttons as a person calls them, in the window's language.

#include "emulator/bindings.h"

namespace brick::emulator {

/// For lists: the most used first.
inline constexpr Control kControlOrder[] = {
    controlOf(Key::Two),   controlOf(Key::Eight), controlOf(Key::Four),  controlOf(Key::Six),
    controlOf(Key::Navi),  controlOf(Key::C),     Control::Pause,        controlOf(Key::Up),
    controlOf(Key::Down),  controlOf(Key::Star),  controlOf(Key::Hash),  controlOf(Key::One),
    controlOf(Key::Three), controlOf(Key::Five),  controlOf(Key::Seven), controlOf(Key::Nine),
    controlOf(Key::Zero)};

/// The keys or buttons of `control`, the best known first: the arrows, then letters, then digits.
QStringList inputsOf(Control control, const Bindings& bindings);

/// `key` is named as in Bindings, and may have modifiers.
QString keyTitle(const QString& key);
QString buttonTitle(const QString& button);
QString titleOf(Control control);

} // namespace brick::emulator
