#pragma once

#include "core/phone/menu_parts.h"
#include "core/snake/autopilot/perfect_player.h"
#include "core/snake/screens/context.h"

namespace brick::snake {

/// The perfect player plays in silence, game after game. It needs the context's navigator.
class PerfectScreen {
public:
    static constexpr int kTopSpeed = 64;

    explicit PerfectScreen(Context& context) { restart(context); }

    /// Up and down double and halve the speed. Other keys act as in the demo.
    void handle(Context& context, KeyEvent event);
    Millis untilNextEvent(const Context& context) const;
    void advance(Context& context, Millis elapsed);
    void draw(const Context& context, Canvas& canvas) const;

    /// Starts another game, at the same speed.
    void restart(Context& context);
    int speed() const { return speed_; }

private:
    void schedule(const Game& game);

    autopilot::PerfectPlayer player_;
    int speed_ = 1;
    /// Game time that has passed and not yet been played.
    Millis owed_{};
    Millis wait_{};
};

} // namespace brick::snake
