#pragma once

// From a stage of a pack to a game, and what its stored solution is worth.

#include "core/pack/pack_view.h"
#include "core/snake/game.h"

namespace brick::snake {

/// With seed 1. None if the pack lacks the stage's maze or its mode.
std::optional<Setup> setupOf(const PackView& pack, const StageView& stage);

/// Presses the digits at the front of `keys`, takes the step of the `.` after them, and removes all that.
/// False if there is no such step, or the game is over.
bool playStep(Game& game, std::string_view& keys);

/// The moves in which `keys` win; none if they do not, as after an edit to the maze.
std::optional<int> parOf(Setup setup, std::string_view keys, std::uint32_t seed = 1);

inline constexpr int kMostStars = 3;

/// The most moves that earn `stars`, which is 2 or 3. Random food allows more, since the par had foresight.
constexpr int movesForStars(int stars, int par, bool hasRandomFood) {
    const int percent = (stars == kMostStars ? 115 : 160) + (hasRandomFood ? 45 : 0);
    return par * percent / 100 + 2;
}

} // namespace brick::snake
