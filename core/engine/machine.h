#pragma once

#include "core/engine/app.h"
#include "core/engine/platform.h"

namespace brick {

/// Hears every key as it goes down or up, before the App does. With the App's start, that is a replay.
class KeyListener {
public:
    virtual void keyChanged(Key key, bool isDown) = 0;

protected:
    ~KeyListener() = default;
};

/// The loop that every port shares. A port calls advance() with the time since its last call, passes on any
/// keys, calls present(), and sleeps for untilNextEvent() or until a key comes.
class Machine {
public:
    /// A wake-up later than this was a stall. The excess is dropped rather than played through.
    static constexpr Millis kLongestLateness{40};
    /// After a stall this long the player has lost the thread, so the App is suspended.
    static constexpr Millis kLongestStall{750};

    Machine(App& app, Platform& platform) : app_(app), platform_(&platform) {}
    /// With no screen, for a replay.
    explicit Machine(App& app) : app_(app) {}

    /// Lets wall-clock time pass, guarding against stalls.
    void advance(Millis elapsed);
    /// Plays through all of `elapsed`, for replays, fast forward and tests.
    void advanceExactly(Millis elapsed);

    /// Jumps to the App's next event, if it has one.
    void step();
    /// `isTyped` is as in KeyEvent.
    void setKey(Key key, bool isDown, bool isTyped = false);
    /// Releases every key and suspends the App.
    void suspend();

    /// Draws the App and shows the frame if it changed.
    void present();

    /// It must outlive this, or be replaced; null for none.
    void setKeyListener(KeyListener* listener) { listener_ = listener; }

    Millis untilNextEvent() const;
    const Canvas& frame() const { return frame_; }
    KeySet keysDown() const { return keypad_.down(); }

private:
    App& app_;
    Platform* platform_ = nullptr;
    KeyListener* listener_ = nullptr;
    Keypad keypad_;
    Canvas frame_;
    bool hasShown_ = false;
};

} // namespace brick
