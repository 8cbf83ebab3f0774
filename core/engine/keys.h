#pragma once

#include "core/engine/millis.h"

#include <optional>
#include <string_view>

namespace brick {

/// A digit key's value is its digit.
enum class Key : std::uint8_t {
    Zero,
    One,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Star,
    Hash,
    Navi,
    C,
    Up,
    Down
};
inline constexpr int kKeyCount = 16;

/// `0`-`9`, `*`, `#`, `navi`, `c`, `up` or `down`.
std::string_view nameOf(Key key);
std::optional<Key> keyNamed(std::string_view name);

struct KeySet {
    std::uint16_t bits = 0;

    constexpr bool isEmpty() const { return bits == 0; }
    constexpr bool contains(Key key) const { return (bits >> int(key) & 1) != 0; }
    constexpr void set(Key key, bool present) { bits = (bits & ~(1 << int(key))) | int(present) << int(key); }

    friend constexpr bool operator==(KeySet, KeySet) = default;
};

/// Calls `visit(key, isDown)` for each key that is not as it was `before`.
template <class Visit>
void forEachChange(KeySet before, KeySet now, Visit visit) {
    for (int index = 0; index < kKeyCount; ++index)
        if (const Key key{std::uint8_t(index)}; now.contains(key) != before.contains(key))
            visit(key, now.contains(key));
}

struct KeyEvent {
    /// Held repeats for the key pressed last, for as long as it stays down.
    enum class Kind : std::uint8_t { Pressed, Held, Released };

    Key key;
    Kind kind = Kind::Pressed;
    /// It came from the digit's own key, not from an arrow, a gamepad or a swipe that stands for it. Games
    /// make no difference; menus and names take it as that digit.
    bool isTyped = false;

    friend constexpr bool operator==(KeyEvent, KeyEvent) = default;
};

/// Turns the levels of the sixteen keys into events.
class Keypad {
public:
    static constexpr Millis kHoldDelay{450};
    static constexpr Millis kHoldPeriod{130};

    /// Gives nothing if the key was in that position already.
    std::optional<KeyEvent> set(Key key, bool isDown, bool isTyped = false);
    /// `elapsed` must not pass untilHeld().
    std::optional<KeyEvent> advance(Millis elapsed);

    Millis untilHeld() const { return untilHeld_; }
    KeySet down() const { return down_; }

private:
    KeySet down_;
    /// What the key that was pressed last repeats.
    KeyEvent held_{Key::Zero};
    Millis untilHeld_ = kForever;
};

} // namespace brick
