#pragma once

#include "editor/grid/sheet.h"
#include "pack/pack.h"

class QPainter;
class QPointF;

namespace brick::editor {

/// Walls are ink, and the start is the marker.
Sheet sheetOf(const Maze& maze);
Maze mazeOf(const Sheet& sheet);

/// In units of a cell.
QPointF centreOf(Cell cell);
QPointF halfStep(Direction direction);

/// Paints, in units of a cell, what lies beyond the edges, the starting snake, and what the checks found.
void paintMazeOverlay(QPainter& painter, const Maze& maze, const Rules& rules, const Palette& colours);

} // namespace brick::editor
