#pragma once

#include "core/snake/screens/furniture.h"

namespace brick::snake {

/// The snake plays by itself, in silence, game after game.
class DemoScreen {
public:
    explicit DemoScreen(Context& context);

    /// C leaves; any other key takes the game over.
    static void handle(Context& context, KeyEvent event);
    static Millis untilNextEvent(const Context& context) { return context.match.untilNextEvent(); }
    static void advance(Context& context, Millis elapsed);
    static void draw(const Context& context, Canvas& canvas);
};

} // namespace brick::snake
