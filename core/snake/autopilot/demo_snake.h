#pragma once

#include "core/pack/personality.h"
#include "core/snake/autopilot/reach.h"

namespace brick::autopilot {

/// For where the demo snake stands in for a better player.
inline constexpr Personality kCarefulPersonality{
    .hunger = 70, .straightness = 4, .caution = 100, .shyness = 0, .greed = 0, .whim = 0};

/// A player that is deliberate but imperfect: it weighs each move by a personality, and sees only one move
/// ahead.
class DemoSnake {
public:
    /// `seed` may be the game's own: it is inverted, so that the two get different random numbers.
    explicit DemoSnake(std::uint32_t seed = 1) : dice_(DiceKind::Xorshift, ~seed) {}

    /// Call once before each step.
    Direction choose(const snake::Game& game, const Personality& personality);

    /// After so long without food, the game is not worth going on with.
    bool hasGivenUp() const { return stepsSinceFood_ >= kStepsBeforeGivingUp; }

    friend bool operator==(DemoSnake, DemoSnake) = default;

private:
    static constexpr int kStepsBeforeGivingUp = 2000;

    /// What one move would lead to.
    struct Outcome {
        Direction direction;
        int stepsToFood;
        int stepsToBonus;
        /// From 0, with room to spare, to 100 in a dead end.
        int danger;
    };

    static Outcome outcomeOf(const snake::Game& game, Direction direction);
    int foodWeight(const Personality& personality) const;

    snake::Dice dice_;
    std::uint16_t stepsSinceFood_ = 0;
};

} // namespace brick::autopilot
