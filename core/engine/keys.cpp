#include "core/engine/keys.h"

#include <algorithm>
#include <array>

namespace brick {
namespace {

constexpr std::array<std::string_view, kKeyCount> kKeyNames{"0", "1", "2", "3", "4",    "5", "6",  "7",
                                                            "8", "9", "*", "#", "navi", "c", "up", "down"};

} // namespace

std::string_view nameOf(Key key) {
    return kKeyNames[int(key)];
}

std::optional<Key> keyNamed(std::string_view name) {
    const auto index = std::ranges::find(kKeyNames, name) - kKeyNames.begin();
    return index < kKeyCount ? std::optional(Key(index)) : std::nullopt;
}

std::optional<KeyEvent> Keypad::set(Key key, bool isDown, bool isTyped) {
    if (down_.contains(key) == isDown)
        return std::nullopt;
    down_.set(key, isDown);
    if (isDown) {
        held_ = {key, KeyEvent::Kind::Held, isTyped};
        untilHeld_ = kHoldDelay;
    } else if (key == held_.key) {
        untilHeld_ = kForever;
    }
    return KeyEvent{key, isDown ? KeyEvent::Kind::Pressed : KeyEvent::Kind::Released, isTyped};
}

std::optional<KeyEvent> Keypad::advance(Millis elapsed) {
    if (untilHeld_ == kForever)
        return std::nullopt;
    untilHeld_ -= elapsed;
    if (untilHeld_ > Millis::zero())
        return std::nullopt;
    untilHeld_ = kHoldPeriod;
    return held_;
}

} // namespace brick
