#pragma once

#include "core/snake/autopilot/path.h"

namespace brick::snake {
class Game;
}

namespace brick::autopilot {

/// A way for the snake to get on to a route.
struct Course {
    /// The cells to enter first. Only the last may hold the food.
    Path approach;
    /// The body lies unbroken along this once the approach is over. If it is empty, ask again after a meal.
    Path route;
    /// There is no use in asking again in this game.
    bool isHopeless = false;
};

/// Finds courses for the perfect player. That needs the heap, which the handheld lacks, so a port supplies
/// it.
class Navigator {
public:
    /// None while it is still searching: ask again, with the game as it is.
    virtual std::optional<Course> courseFor(const snake::Game& game) = 0;

protected:
    ~Navigator() = default;
};

} // namespace brick::autopilot
