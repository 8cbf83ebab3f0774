#pragma once

// The assets of a game that is written in Lua, as the editor holds them.

#include "core/pack/game_assets.h"
#include "support/result.h"

#include <QList>
#include <QStringList>

namespace brick {

struct Script {
    /// Lines with a line feed between them.
    QString source;
    /// One of kFrameRates. Only the main script's counts.
    int frameRate = kFrameRates[0];
    /// A file that the source follows, from the pack's folder; usually empty. It is not in the image.
    QString file;

    friend bool operator==(const Script&, const Script&) = default;
};

/// With line feeds alone, and none at the end.
QString sourceFromText(QString text);

/// Where a linked script's file is. It must be a .lua file in or below the pack's folder, so that a
/// stranger's pack cannot take in any other file of the user's.
Result<QString> linkedPath(const QString& packPath, const QString& file);
Result<QString> readLinkedSource(const QString& packPath, const QString& file);

struct GameMap {
    /// Its frames are the tiles.
    QString sprite;
    /// A screenful of 6x6 tiles.
    int columns = 14;
    int rows = 8;
    /// Row by row.
    QList<MapTile> cells = QList<MapTile>(qsizetype(columns) * rows, 0);
    /// A bit for each flag, indexed by MapTile.
    std::array<std::uint8_t, MapView::kMostTiles + 1> flags{};
    QList<MapObject> objects;

    Rect bounds() const { return {0, 0, columns, rows}; }
    MapTile at(Point cell) const { return cells.at(cell.y * columns + cell.x); }
    void set(Point cell, MapTile tile) { cells[cell.y * columns + cell.x] = tile; }
    /// Keeps the top left corner, and drops the objects that fall outside.
    GameMap resized(int newColumns, int newRows) const;
    bool isValid() const;

    friend bool operator==(const GameMap&, const GameMap&) = default;
};

/// The name is cut to what fits.
MapObject makeMapObject(const QString& name, Point cell);

/// Tile numbers a space apart, with `.` for an empty cell.
QStringList toRows(const GameMap& map);
/// Gives a map of those cells alone. Short rows are padded.
Result<GameMap> mapFromRows(const QStringList& rows);

} // namespace brick
