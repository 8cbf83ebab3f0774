#pragma once

#include "core/engine/canvas.h"
#include "core/engine/keys.h"
#include "core/engine/scene.h"

namespace brick {

/// What is happening on the phone, for a port that gives hints.
enum class Activity : std::uint8_t {
    /// The App does not say.
    Other,
    Title,
    /// A list, or a page that a list leads to.
    Menu,
    /// The menu that offers to continue a paused game.
    PauseMenu,
    /// A game is at its start, and waits for a key or for a moment to pass.
    Ready,
    Playing,
    /// A game in Lua, whose keys are its own.
    PlayingScript,
    /// A game is on show, and any key goes on with it.
    Paused,
    Demo,
    GameOver,
    EnteringInitials,
    Replay
};

/// A program for the phone: a deterministic machine that is given keys and time.
class App {
public:
    virtual void handle(KeyEvent event) = 0;

    /// How long the App can sleep if no key comes: above zero, and kForever when nothing moves.
    virtual Millis untilNextEvent() const = 0;
    /// `elapsed` never passes untilNextEvent(), so at most one event of each kind falls in a call.
    virtual void advance(Millis elapsed) = 0;

    /// `canvas` arrives blank.
    virtual void draw(Canvas& canvas) const = 0;
    /// `scene` arrives empty. Only a colour display asks.
    virtual void describe(Scene& /*scene*/) const {}

    virtual Activity activity() const { return Activity::Other; }

    /// The player has gone: focus was lost, the machine slept, or the program is closing.
    virtual void suspend() {}

protected:
    ~App() = default;
};

} // namespace brick
