#include "editor/maze/maze_art.h"

#include "core/engine/tint.h"
#include "core/snake/board_painter.h"
#include "core/snake/tile_art.h"
#include "editor/widgets/pictures.h"

namespace brick::editor {
namespace {

QImage colouredImage(const Canvas& canvas, const Maze& maze, const Palette& palette,
                     Rect cells = kBoardBounds) {
    const QRgb paper = toQColor(palette.paper).rgb();
    const QRgb underWall = colourOf(Pixel(3), palette).rgb();
    QImage image(kCellSize * cells.width, kCellSize * cells.height, QImage::Format_RGB32);
    for (int index = 0; index < cells.width * cells.height; ++index) {
        const Point place{index % cells.width, index / cells.width};
        const Cell cell = Cell::at(cells.x + place.x, cells.y + place.y);
        const Tile tile = maze.tiles[cell];
        const QRgb ink =
            toQColor(tile == Tile::Floor ? palette.ink : inkOf(palette, snake::markOf(tile))).rgb();
        const QRgb ground = maze.walls.contains(cell) ? underWall : paper;
        for (int y = 0; y < kCellSize; ++y) {
            auto* row = reinterpret_cast<QRgb*>(image.scanLine(kCellSize * place.y + y));
            for (int x = 0; x < kCellSize; ++x)
                row[kCellSize * place.x + x] =
                    canvas.isInk(snake::originOf(cell) + Point{x, y}) ? ink : ground;
        }
    }
    return image;
}

Canvas wallsAndTiles(const Maze& maze, const PackView& pack) {
    Canvas canvas;
    const Painter painter(canvas);
    snake::drawMaze(painter, pack, maze, Edges::Wrap);
    maze.tiles.forEach([&](Cell cell, Tile tile) {
        snake::drawTile(painter, pack, tile, snake::roleOf(tile), 0, snake::originOf(cell));
    });
    return canvas;
}

} // namespace

QImage imageOf(const Maze& maze, const Rules& rules, const PackView& pack, const Palette& palette) {
    Canvas canvas = wallsAndTiles(maze, pack);
    snake::drawSnake(Painter(canvas), pack, snake::Position::atStart(maze, rules).body, false);
    return colouredImage(canvas, maze, palette);
}

QImage imageOf(std::optional<Tile> tile, const PackView& pack, const Palette& palette) {
    Maze sample;
    for (int x = 0; x < 3; ++x)
        tile ? sample.put(Cell::at(x, 0), *tile) : sample.putWall(Cell::at(x, 0));
    return colouredImage(wallsAndTiles(sample, pack), sample, palette, {1, 0, 1, 1});
}

} // namespace brick::editor
