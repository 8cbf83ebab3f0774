#pragma once

#include "core/engine/painter.h"
#include "core/engine/scene.h"
#include "core/pack/pack_view.h"
#include "core/snake/game.h"

namespace brick::snake {

/// The dots that the cells cover.
inline constexpr Rect kBoardArea{2, 10, kBoardWidth* kCellSize, kBoardHeight* kCellSize};

constexpr Point originOf(Cell cell) {
    return {kBoardArea.x + kCellSize * cell.x(), kBoardArea.y + kCellSize * cell.y()};
}

/// The frame and the walls.
void drawMaze(const Painter& painter, const PackView& pack, const Maze& maze, Edges edges);

void drawSnake(const Painter& painter, const PackView& pack, const Body& body, bool isMouthOpen);

/// The whole screen of a game, on a blank canvas.
void drawGame(Canvas& canvas, const PackView& pack, const Game& game, bool showsSnake = true);

/// The cells of the same picture, for colour displays.
void describeGame(Scene& scene, const Game& game);

} // namespace brick::snake
