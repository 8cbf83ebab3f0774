#pragma once

// What mazes typed as text share with those saved as tables.

#include "editor/formats/common/input_file.h"
#include "editor/formats/common/parsed_file.h"

namespace brick::editor::formats {

struct GridRow {
    QString cells;
    /// From 0.
    qsizetype line = 0;
};

/// Whether a line is a title or a comment. A row has at most a few letters, or a snake.
bool hasWords(QStringView line);

/// One character for each symbol, even for an emoji.
QString cellsOf(QStringView symbols);

/// Whether most of the cells are symbols for a wall or the floor.
bool looksLikeMaze(QString cells);

/// The rows have been through cellsOf().
TileMap mapFromRows(const QList<GridRow>& rows, InputFile& input);

} // namespace brick::editor::formats
