#pragma once

// The default keys and gamepad buttons, for the desktop and the browser alike.

#include "core/engine/keys.h"

namespace brick::emulator {

/// What a key or button can be set to do. Values below Pause are those of Key.
enum class Control : std::uint8_t { Pause = kKeyCount };

constexpr Control controlOf(Key key) {
    return Control(key);
}

struct DefaultKey {
    /// Its name in the settings file, which follows its place on a US keyboard.
    std::string_view name;
    /// A browser's `KeyboardEvent.code`. Empty for a key that is known by the character it types, `name`.
    std::string_view code;
    Control control;
};

// clang-format off
inline constexpr DefaultKey kDefaultKeys[] = {
    {"1", "Digit1", controlOf(Key::One)},     {"Num7", "Numpad7", controlOf(Key::One)},
    {"2", "Digit2", controlOf(Key::Two)},     {"Num8", "Numpad8", controlOf(Key::Two)},
    {"3", "Digit3", controlOf(Key::Three)},   {"Num9", "Numpad9", controlOf(Key::Three)},
    {"4", "Digit4", controlOf(Key::Four)},    {"Num4", "Numpad4", controlOf(Key::Four)},
    {"5", "Digit5", controlOf(Key::Five)},    {"Num5", "Numpad5", controlOf(Key::Five)},
    {"6", "Digit6", controlOf(Key::Six)},     {"Num6", "Numpad6", controlOf(Key::Six)},
    {"7", "Digit7", controlOf(Key::Seven)},   {"Num1", "Numpad1", controlOf(Key::Seven)},
    {"8", "Digit8", controlOf(Key::Eight)},   {"Num2", "Numpad2", controlOf(Key::Eight)},
    {"9", "Digit9", controlOf(Key::Nine)},    {"Num3", "Numpad3", controlOf(Key::Nine)},
    {"0", "Digit0", controlOf(Key::Zero)},    {"Num0", "Numpad0", controlOf(Key::Zero)},
    {"W", "KeyW", controlOf(Key::Two)},       {"Up", "ArrowUp", controlOf(Key::Two)},
    {"A", "KeyA", controlOf(Key::Four)},      {"Left", "ArrowLeft", controlOf(Key::Four)},
    {"S", "KeyS", controlOf(Key::Eight)},     {"Down", "ArrowDown", controlOf(Key::Eight)},
    {"D", "KeyD", controlOf(Key::Six)},       {"Right", "ArrowRight", controlOf(Key::Six)},
    {"Q", "KeyQ", controlOf(Key::Star)},      {"Num*", "NumpadMultiply", controlOf(Key::Star)},
    {"E", "KeyE", controlOf(Key::Hash)},      {"Num/", "NumpadDivide", controlOf(Key::Hash)},
    {"*", "", controlOf(Key::Star)},          {"#", "", controlOf(Key::Hash)},
    {"Enter", "Enter", controlOf(Key::Navi)}, {"NumEnter", "NumpadEnter", controlOf(Key::Navi)},
    {"Esc", "Escape", controlOf(Key::C)},     {"Backspace", "Backspace", controlOf(Key::C)},
    {"PgUp", "PageUp", controlOf(Key::Up)},   {"PgDown", "PageDown", controlOf(Key::Down)},
    {"Space", "Space", Control::Pause},
};
// clang-format on

struct DefaultButton {
    /// Its name in the settings file, which is SDL's.
    std::string_view name;
    /// In a browser's standard gamepad: a button if `direction` is 0, and otherwise an axis pushed that way.
    int index;
    int direction;
    Control control;
};

inline constexpr DefaultButton kDefaultButtons[] = {
    {"dpup", 12, 0, controlOf(Key::Two)},
    {"dpdown", 13, 0, controlOf(Key::Eight)},
    {"dpleft", 14, 0, controlOf(Key::Four)},
    {"dpright", 15, 0, controlOf(Key::Six)},
    {"leftx-", 0, -1, controlOf(Key::Four)},
    {"leftx+", 0, 1, controlOf(Key::Six)},
    {"lefty-", 1, -1, controlOf(Key::Two)},
    {"lefty+", 1, 1, controlOf(Key::Eight)},
    {"leftshoulder", 4, 0, controlOf(Key::Star)},
    {"rightshoulder", 5, 0, controlOf(Key::Hash)},
    {"a", 0, 0, controlOf(Key::Navi)},
    {"b", 1, 0, controlOf(Key::C)},
    {"back", 8, 0, controlOf(Key::C)},
    {"start", 9, 0, Control::Pause},
};

} // namespace brick::emulator
