#pragma once

#include "editor/document/document.h"

namespace brick::editor {

/// As Document::edit(), but the built-in "No maze" is renamed "My maze" while it has walls.
Result<> editMaze(Document& document, const Maze& maze, const QString& text, Step step = Step::Single);

} // namespace brick::editor
