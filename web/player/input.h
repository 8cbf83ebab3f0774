#pragma once

#include "emulator/look/controls.h"
#include "emulator/look/held_keys.h"
#include "emulator/look/swipe.h"
#include "web/player/session.h"

namespace brick::web {

/// Turns the browser's keyboard, gamepads and pointers into the phone's keys.
class Input {
public:
    explicit Input(Session& session);

    /// `code` and `typed` are a KeyboardEvent's `code` and `key`. False if the key means nothing here.
    bool pressKeyboard(const std::string& code, std::string_view typed, bool isRepeat);
    void releaseKeyboard(const std::string& code) { held_.release(code); }

    /// `value` is 0 or 1 for a button, and from -1 to 1 for an axis.
    void moveGamepad(int pad, bool isAxis, int index, int value);

    void holdKey(int pointer, Key key, bool isTyped);
    void beginSwipe(int pointer, double x, double y);
    void moveSwipe(int pointer, double x, double y);
    /// A swipe that never left its place was a tap, which selects.
    void releasePointer(int pointer);

    void releaseAll();
    KeySet down() const { return held_.down(); }

private:
    struct Stroke {
        emulator::Swipe swipe;
        bool hasSteered = false;
    };

    void press(const std::string& holder, emulator::Control control, bool isTyped = false);
    void tap(Key key);

    Session& session_;
    emulator::HeldKeys held_;
    std::map<int, Stroke> strokes_;
};

} // namespace brick::web
