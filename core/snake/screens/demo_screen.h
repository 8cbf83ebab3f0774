#pragma once

#include "core/phone/menu_parts.h"
#include "core/snake/autopilot/demo_snake.h"
#include "core/snake/screens/context.h"

namespace brick::snake {

/// Gives the match on show to the player, with `key` as the first turn; C goes to the menu instead.
void takeOverOrLeave(Context& context, Key key);

/// The demo snake plays in the chosen personality, in silence, game after game. A trial's keys go before it.
class DemoScreen {
public:
    explicit DemoScreen(Context& context);

    static void handle(Context& context, KeyEvent event);
    static Millis untilNextEvent(const Context& context) { return context.match.untilNextEvent(); }
    void advance(Context& context, Millis elapsed);
    static void draw(const Context& context, Canvas& canvas);

private:
    autopilot::DemoSnake snake_;
    std::size_t keysPlayed_ = 0;
};

} // namespace brick::snake
