#include "emulator/look/held_keys.h"

namespace brick::emulator {

void HeldKeys::press(const std::string& holder, Key key, bool isTyped) {
    if (const auto held = held_.find(holder); held != held_.end() && held->second == key)
        return;
    release(holder);
    const bool wasDown = down().contains(key);
    held_[holder] = key;
    // A second holder of a key that is already down still counts as a new press.
    if (wasDown)
        setKey_(key, false, false);
    setKey_(key, true, isTyped);
}

bool HeldKeys::release(const std::string& holder) {
    const auto held = held_.extract(holder);
    if (held && !down().contains(held.mapped()))
        setKey_(held.mapped(), false, false);
    return !held.empty();
}

void HeldKeys::releaseAll() {
    while (!held_.empty())
        release(held_.begin()->first);
}

KeySet HeldKeys::down() const {
    KeySet keys;
    for (const auto& [holder, key] : held_)
        keys.set(key, true);
    return keys;
}

} // namespace brick::emulator
