#pragma once

#include "core/snake/solver/budget.h"
#include "core/snake/solver/errands.h"

#include <string>

namespace brick::solver {

/// Plays every move of the real game, one move deeper at a time, and keeps only the `width` most promising
/// games of each depth. If it never has to drop one, it has tried everything.
struct BeamSearch {
    struct Result {
        /// As `brickphone run` takes them; none if no win was found.
        std::optional<std::string> keys;
        /// Nothing was dropped. So the keys are the fewest moves, or else there is no win.
        bool isExhaustive = true;
        /// What the most promising game left undone.
        CellSet undone;
    };

    Result run(const snake::Game& start, const Errands& errands, const Budget& budget) const;

    int width = 1;
    Errands::Taste taste;
};

/// The key that turns the snake that way.
constexpr char keyFor(Direction direction) {
    return "6842"[int(direction)];
}

} // namespace brick::solver
