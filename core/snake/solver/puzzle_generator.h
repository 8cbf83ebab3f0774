#pragma once

#include "core/snake/solver/solution.h"

namespace brick::solver {

/// Rooms joined by tiles, with food and an exit. It grows with `difficulty`, and may well be impossible.
Maze draftPuzzle(std::uint32_t seed, int difficulty);

/// A puzzle that was solved under `rules` at `level`, and is as near to `difficulty` as the drafts that
/// follow from `seed` come. None if the time runs out before any is solved.
std::optional<Maze> generatePuzzle(std::uint32_t seed, int difficulty, const Rules& rules, int level,
                                   const Budget& budget = Budget(kSolveTime));

} // namespace brick::solver
