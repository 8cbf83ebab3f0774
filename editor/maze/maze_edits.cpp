#include "editor/maze/maze_edits.h"

#include "support/literals.h"

#include <QCoreApplication>

namespace brick::editor {

Sheet sheetOf(const Maze& maze) {
    Sheet sheet{Picture(kBoardWidth, kBoardHeight, Pixel::Paper), Marker{maze.start.point(), maze.heading}};
    maze.tiles.forEach([&](Cell cell, Tile tile) { sheet.picture.set(cell.point(), inkOf(tile)); });
    maze.walls.forEach([&](Cell wall) { sheet.picture.set(wall.point(), Pixel::Ink); });
    return sheet;
}

Maze mazeOf(const Sheet& sheet) {
    const Marker start = sheet.marker.value_or(Marker());
    Maze maze{.start = Cell::at(start.at.x, start.at.y), .heading = start.heading};
    forEachPoint(kBoardBounds, [&](Point cell) {
        maze.tiles.set(Cell::at(cell.x, cell.y), tileOf(sheet.picture.at(cell)));
        if (sheet.picture.at(cell) == Pixel::Ink)
            maze.walls.insert(Cell::at(cell.x, cell.y));
    });
    return maze;
}

Result<> editMaze(Document& document, const Maze& maze, const QString& text, Step step) {
    const Asset<Maze> old = document.chosen<Maze>();
    const int index = document.chosenIndex(AssetKind::Maze);
    const QString bare = u"No maze"_s;
    const QString walled = QCoreApplication::translate("MazeEdits", "My maze");
    const bool wasBare = old.content.walls.isEmpty() && !old.content.hasTiles();
    const bool isBare = maze.walls.isEmpty() && !maze.hasTiles();
    const bool gainsWalls = old.name == bare && wasBare && !isBare;
    // So that a stroke which is taken back leaves no trace.
    const bool losesWalls = old.name == walled && index == 0 && !wasBare && isBare;
    if (!gainsWalls && !losesWalls)
        return document.edit(maze, text, step);
    Pack next = document.pack();
    rename(next, {AssetKind::Maze, index}, unusedName(next, AssetKind::Maze, gainsWalls ? walled : bare));
    next.mazes[index].content = maze;
    return document.apply(next, text, {AssetKind::Maze, index}, step);
}

} // namespace brick::editor
