#pragma once

#include "pack/pack.h"

class QPainter;
class QPointF;

namespace brick::editor {

/// A dot for each cell: ink for walls, and grey for tiles.
Picture outlineOf(const Maze& maze);

/// In units of a cell.
QPointF centreOf(Cell cell);
QPointF halfStep(Direction direction);

/// What is painted only when the designer asks for it.
struct MazeOverlays {
    /// What lies beyond wrapping edges.
    bool rim = false;
    /// The portals' links and the patrollers' beats.
    bool links = false;
};

/// Paints, in units of a cell, the letters that tell portals and shutters apart.
void paintTileLetters(QPainter& painter, const Maze& maze);
/// Those, deadly edges, and what the checks found.
void paintMazeOverlay(QPainter& painter, const Maze& maze, const Rules& rules, const Palette& colours,
                      MazeOverlays overlays);

} // namespace brick::editor
