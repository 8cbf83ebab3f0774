#pragma once

#include "core/engine/canvas.h"
#include "core/engine/keys.h"
#include "core/engine/scene.h"

namespace brick {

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

    /// The player has gone: focus was lost, the machine slept, or the program is closing.
    virtual void suspend() {}

protected:
    ~App() = default;
};

} // namespace brick
