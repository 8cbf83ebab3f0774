#pragma once

// A maze as nine rows of twenty: `#` wall, `.` free, one of `> v < ^` for the head and its heading, and
// kTileSymbols.

#include "core/pack/maze.h"
#include "support/result.h"

#include <QStringList>

namespace brick {

/// Indexed by Direction.
inline constexpr QStringView kHeadSymbols = u">v<^";

QChar symbolOf(Tile tile);
/// In either letter case.
std::optional<Tile> tileFor(QChar symbol);

/// A start that lies on a wall is written as free, which is how the game treats it.
QStringList toRows(const Maze& maze);

/// `o`, a body cell, counts as free. `lineNumbers` gives each row's line for messages; without them, a
/// message names the row.
Result<Maze> mazeFromRows(const QStringList& rows, const QList<int>& lineNumbers = {});

/// A maze file as people save it: blank lines, titles, comments and spaces around the cells are passed over.
Result<Maze> mazeFromText(const QString& text);

Result<Maze> readMazeFile(const QString& path);

} // namespace brick
