#pragma once

#include "core/engine/keys.h"

#include <functional>
#include <map>
#include <string>

namespace brick::emulator {

/// Joins keyboard, fingers and gamepads: a phone key is down for as long as anything holds it.
class HeldKeys {
public:
    using KeySetter = std::function<void(Key key, bool isDown, bool isTyped)>;

    explicit HeldKeys(KeySetter setKey) : setKey_(std::move(setKey)) {}

    /// `holder` is any name that release() will be given too. It lets go of what it held before.
    /// `isTyped` is as in KeyEvent.
    void press(const std::string& holder, Key key, bool isTyped = false);
    /// False if `holder` held nothing.
    bool release(const std::string& holder);
    void releaseAll();

    KeySet down() const;

private:
    KeySetter setKey_;
    std::map<std::string, Key> held_;
};

} // namespace brick::emulator
