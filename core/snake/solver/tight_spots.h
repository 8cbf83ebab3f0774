#pragma once

#include "core/snake/game.h"
#include "core/snake/solver/budget.h"

namespace brick::solver {

/// Those of `cells` that no snake of the starting length can enter and then leave for an exit, as in a pocket
/// that is too small to turn round in. It tries every way with all doors and shutters open, no patrollers and
/// no growing, which is easier than the real game. Empty if there is no exit, or there are too many ways.
CellSet findTightSpots(const snake::Game& start, const CellSet& cells, const Budget& budget);

} // namespace brick::solver
