#pragma once

#include "core/snake/autopilot/reach.h"

namespace brick::autopilot {

/// Plays for as long as it can where there is no route to keep to. It goes for food only if it could still
/// follow its own trail afterwards, and otherwise roams within reach of that trail and looks for a longer way
/// round.
class Survivor {
public:
    /// Call once before each step.
    Direction choose(const snake::Game& game);

    /// The food has been out of reach for too long.
    bool hasGivenUp() const { return stepsSinceFood_ >= 2 * kStepsBeforeRiskyMeal; }

    friend constexpr bool operator==(const Survivor&, const Survivor&) = default;

private:
    /// Steps without food, after which it takes the food whatever follows.
    static constexpr int kStepsBeforeRiskyMeal = 1000;

    /// How much further growth a safe meal must leave room for. It falls as the snake goes unfed.
    int spareMeals() const;
    Direction bestMove(const snake::Game& game);
    /// Tries one random walk on a copy of the position. Gives its cells if it ends in a safe meal.
    Path tryRandomDetour(const snake::Game& game);

    /// The cells still to enter, in reverse order.
    Path detour_;
    snake::Dice dice_{DiceKind::Xorshift, 1};
    std::uint16_t stepsSinceFood_ = 0;
};

} // namespace brick::autopilot
