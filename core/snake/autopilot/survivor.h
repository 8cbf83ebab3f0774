#pragma once

#include "core/snake/autopilot/outlook.h"

namespace brick::autopilot {

/// Plays for as long as it can where there is no route to keep to. It goes for food only if it could still
/// follow its own trail afterwards, and otherwise roams within reach of that trail and looks for a longer way
/// round.
class Survivor {
public:
    /// Call once before each step.
    Direction choose(const snake::Game& game);

    /// The food has stayed out of reach for so long that it always will.
    bool hasGivenUp() const { return stepsUnfed_ >= 2 * kPatience; }

    friend constexpr bool operator==(const Survivor&, const Survivor&) = default;

private:
    /// Steps without food, after which it takes the food whatever follows.
    static constexpr int kPatience = 1000;

    /// Hunger wears this down.
    int spareMeals() const;
    Direction bestMove(const snake::Game& game);
    /// Wanders at random, in thought, in the hope of a safe meal. Gives the cells, or none.
    Path imagineDetour(const snake::Game& game);

    /// What is left of it, last cell first.
    Path detour_;
    snake::Dice dice_{DiceKind::Xorshift, 1};
    std::uint16_t stepsUnfed_ = 0;
};

} // namespace brick::autopilot
