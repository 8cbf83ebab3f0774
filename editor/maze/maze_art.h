#pragma once

// Mazes and tiles in the pack's own art, with the phone's four dots to a cell.

#include "core/pack/pack_view.h"

#include <QImage>

namespace brick::editor {

/// The board as a game begins, but with every shutter and door shut, so that each can be seen. The whole of a
/// wall's cell is tinted, since the whole of it blocks.
QImage imageOf(const Maze& maze, const Rules& rules, const PackView& pack, const Palette& palette);
/// One cell: a tile, or with none, a piece of wall.
QImage imageOf(std::optional<Tile> tile, const PackView& pack, const Palette& palette);

} // namespace brick::editor
