#pragma once

#include "core/snake/game.h"

namespace brick::snake {

/// The cells to enter next. They follow `solution` while the game has kept to it, and are otherwise what a
/// careful demo snake would do.
CellSet hintFor(const Game& game, std::string_view solution);

} // namespace brick::snake
