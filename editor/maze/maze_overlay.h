#pragma once

#include "editor/grid/sheet.h"
#include "pack/pack.h"

class QPainter;
class QPointF;

namespace brick::editor {

/// Walls are ink, and the start is the marker.
Sheet sheetOf(const Maze& maze);
Maze mazeOf(const Sheet& sheet);
/// A dot for each cell: ink for walls, and grey for tiles.
Picture outlineOf(const Maze& maze);

/// In units of a cell.
QPointF centreOf(Cell cell);
QPointF halfStep(Direction direction);

/// Paints, in units of a cell, the portals' links, the patrollers' beats and the shutters' letters.
void paintTileGuides(QPainter& painter, const Maze& maze);
/// Those, what lies beyond the edges, and what the checks found.
void paintMazeOverlay(QPainter& painter, const Maze& maze, const Rules& rules, const Palette& colours);

} // namespace brick::editor
