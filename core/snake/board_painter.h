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

/// `frame` animates them, or `clock` if their frames have times.
void drawTiles(const Painter& painter, const PackView& pack, const Game& game, int frame, Millis clock = {});
/// A picture and a number, as in the top line. Gives the column at which the next may start.
int drawCount(const Painter& painter, const PackView& pack, SpriteRole role, int frame, int count, Point at);

/// The whole screen of a game, on a blank canvas. Tiles move with its steps, and with `idleFrames`.
/// Sprites whose frames have times go by `clock`.
void drawGame(Canvas& canvas, const PackView& pack, const Game& game, bool showsSnake = true,
              int idleFrames = 0, Millis clock = {});

/// The wait until one of those timed sprites changes its frame.
Millis untilBoardArtChanges(const PackView& pack, Millis clock);

/// The cells of the same picture, for colour displays.
void describeGame(Scene& scene, const Game& game);

} // namespace brick::snake
