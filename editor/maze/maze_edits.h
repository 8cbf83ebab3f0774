#pragma once

#include "editor/document/document.h"
#include "editor/grid/sheet.h"

namespace brick::editor {

/// Walls are ink, and the start is the marker.
Sheet sheetOf(const Maze& maze);
Maze mazeOf(const Sheet& sheet);

/// As Document::edit(), but the built-in "No maze" is renamed "My maze" while it has walls.
Result<> editMaze(Document& document, const Maze& maze, const QString& text, Step step = Step::Single);

} // namespace brick::editor
