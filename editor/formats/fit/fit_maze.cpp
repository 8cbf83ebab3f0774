#include "core/pack/board.h"
#include "editor/formats/fit/fitters.h"
#include "support/literals.h"

#include <QRegularExpression>

namespace brick::editor::formats {
namespace {

/// Whole words only: "Inner walls" and "innerWalls", but not "Wallpaper" or "No collision".
bool isNamedAs(const TileLayer& layer, const QString& words) {
    static const QRegularExpression hump(uR"((?<=\p{Ll})(?=\p{Lu})|[\W\d_]+)"_s);
    const QString name = layer.name.left(200).replace(hump, u" "_s).toLower();
    return name.contains(QRegularExpression(uR"((?<!\bno |\bnon |\bnot )\b(%1)\b)"_s.arg(words)));
}

qint64 tileCount(const QList<Grid>& chunks) {
    qint64 tiles = 0;
    for (const Grid& chunk : chunks)
        tiles += chunk.count();
    return tiles;
}

/// The layers that pass the first of several tests that any layer passes.
QList<int> proposedLayers(const TileMap& map) {
    const QSize size = map.size.value_or(map.extentOf(map.visibleLayers()).size());
    const auto isSeen = [](const TileLayer& layer) { return layer.isVisible && !layer.isTransparent; };
    const auto isGround = [&](const TileLayer& layer) {
        return tileCount(layer.chunks) * 10 >= qint64(size.width()) * size.height() * 9;
    };
    const auto isNamedWalls = [](const TileLayer& layer) {
        return isNamedAs(layer, u"walls?|solids?|obstacles?"_s);
    };
    const std::array<std::function<bool(const TileLayer&)>, 5> tests{
        // A layer for collisions is usually hidden.
        [&](const TileLayer& layer) {
            return isNamedAs(layer, uR"(colli[sd]\w*)"_s) || (isSeen(layer) && isNamedWalls(layer));
        },
        isNamedWalls, [&](const TileLayer& layer) { return isSeen(layer) && !isGround(layer); },
        [&](const TileLayer& layer) { return isSeen(layer) && layer.floorTile; }, isSeen};
    QList<int> chosen;
    for (const bool areDrawnByRules : {false, true}) {
        for (const auto& test : tests) {
            for (int index = 0; index < map.layers.size(); ++index)
                if (const TileLayer& layer = map.layers[index];
                    !layer.chunks.isEmpty() && layer.isDrawnByRules == areDrawnByRules && test(layer))
                    chosen += index;
            if (!chosen.isEmpty())
                return chosen;
        }
    }
    return chosen;
}

/// The chosen layers as they are drawn, without their floor.
Grid wallsOf(TileMap map, const QList<int>& chosen, QStringList& remarks) {
    for (int index = 0; index < map.layers.size(); ++index) {
        if (!chosen.contains(index))
            continue;
        TileLayer& layer = map.layers[index];
        if (layer.floorTile) {
            layer.chunks = layer.chunksWithoutFloor;
            remarks += Formats::tr("In layer '%1', tile %2 was taken as the floor, and the others as walls.")
                           .arg(excerpt(layer.name), QString::number(*layer.floorTile));
        }
        if (layer.offset.isNull())
            continue;
        int lost = 0;
        for (Grid& chunk : layer.chunks) {
            chunk.bounds.translate(layer.offset);
            chunk.forEach(
                [&](QPoint cell) { lost += int(map.size && !QRect({}, *map.size).contains(cell)); });
        }
        remarks +=
            Formats::tr("Layer '%1' was moved by its offset of %2,%3 cells. Walls that left the map: %4.")
                .arg(excerpt(layer.name), QString::number(layer.offset.x()),
                     QString::number(layer.offset.y()), QString::number(lost));
    }
    return map.merged(chosen);
}

/// A small map goes in the middle of the board. Of a large one, the board takes the middle of the walls.
QPoint proposedOffset(const Grid& walls) {
    QRect extent;
    walls.forEach([&](QPoint cell) { extent |= QRect(cell, cell); });
    extent.translate(-walls.bounds.topLeft());
    const auto along = [](int board, int map, int first, int length) {
        return map <= board ? (board - map) / 2 : std::clamp((board - length) / 2 - first, board - map, 0);
    };
    return {along(kBoardWidth, walls.bounds.width(), extent.x(), extent.width()),
            along(kBoardHeight, walls.bounds.height(), extent.y(), extent.height())};
}

int freeRun(const Maze& maze, Direction direction, int most) {
    int run = 0;
    for (std::optional cell = maze.start; run < most; ++run) {
        cell = neighbour(*cell, direction);
        if (!cell || maze.walls.contains(*cell) || maze.tiles[*cell] != Tile::Floor)
            break;
    }
    return run;
}

/// In the largest open area, with room ahead and behind, and as near the phone's own start as may be.
Maze withBestStart(const Maze& maze) {
    Maze best = maze;
    std::optional<std::array<int, 6>> bestScore;
    CellSet region;
    for (int index = 0; index < kCellCount; ++index) {
        Maze candidate{maze.walls, Cell::number(index), Direction::Right, maze.tiles};
        if (maze.walls.contains(candidate.start) || maze.tiles[candidate.start] != Tile::Floor)
            continue;
        if (!region.contains(candidate.start))
            region = Board(candidate, Edges::Wrap).cells();
        const int area = region.size();
        const Point away = candidate.start.point() - Maze().start.point();
        for (const Direction heading : kDirections) {
            const int ahead = freeRun(candidate, heading, 4);
            const std::array score{area,
                                   std::min(ahead, 1),
                                   freeRun(candidate, opposite(heading), Rules().startLength - 1),
                                   ahead,
                                   -std::abs(away.x) - std::abs(away.y),
                                   -int(heading)};
            if (!bestScore || score > *bestScore) {
                bestScore = score;
                best = {maze.walls, candidate.start, heading, maze.tiles};
            }
        }
    }
    return best;
}

void placeStart(Maze& maze, QStringList& remarks) {
    maze = withBestStart(maze);
    if (maze.walls.contains(maze.start) || maze.tiles[maze.start] != Tile::Floor ||
        Board(maze, Edges::Wrap).size() <= Rules().startLength) {
        maze = {.walls = maze.walls, .tiles = maze.tiles};
        const int before = maze.walls.size();
        for (int x = 1 - Rules().startLength; x <= 1; ++x)
            maze.put(Cell::at(maze.start.x() + x, maze.start.y()), Tile::Floor);
        remarks +=
            Formats::tr("Walls removed to make room for the snake: %1.").arg(before - maze.walls.size());
    }
    remarks += Formats::tr("The start was put at column %1, row %2.")
                   .arg(maze.start.x() + 1)
                   .arg(maze.start.y() + 1);
}

} // namespace

void fitMaze(const TileMap& map, Fitted& fitted) {
    const QList<int> layers = chosenOr(fitted.choices.layers, [&] { return proposedLayers(map); });
    if (!layers.isEmpty() && std::ranges::max(layers) >= map.layers.size())
        refuse(Formats::tr("its last layer is number %1").arg(map.layers.size()));
    QStringList omitted;
    for (int index = 0; index < map.layers.size(); ++index)
        if (!layers.contains(index) && tileCount(map.layers[index].chunks) > map.layers[index].gameTileCount)
            omitted += excerpt(map.layers[index].name);
    if (!omitted.isEmpty())
        fitted.remarks += Formats::tr("Layers left out: %1.").arg(omitted.join(u", "));

    if (!map.laterLevels.isEmpty())
        fitted.remarks += Formats::tr("Only the first level was taken.");

    const Grid walls = wallsOf(map, layers, fitted.remarks);
    const QSize size = walls.bounds.size();
    const QPoint offset = chosenOr(fitted.choices.offset, [&] { return proposedOffset(walls); });
    const QPoint shift = walls.bounds.topLeft() - offset;
    Maze maze;
    for (int index = 0; index < kCellCount; ++index)
        if (const Cell cell = Cell::number(index); walls.at(QPoint(cell.x(), cell.y()) + shift))
            maze.walls.insert(cell);
    if (size != QSize(kBoardWidth, kBoardHeight) || !offset.isNull())
        fitted.remarks += Formats::tr("The map is %1×%2 and the board is %3×%4; its corner was put at %5,%6.")
                              .arg(size.width())
                              .arg(size.height())
                              .arg(kBoardWidth)
                              .arg(kBoardHeight)
                              .arg(offset.x())
                              .arg(offset.y());
    if (const qsizetype lost = walls.count() - maze.walls.size(); lost > 0)
        fitted.remarks += Formats::tr("Walls cropped off: %1.").arg(lost);

    int lostTiles = 0;
    for (const auto& [place, tile] : map.tiles) {
        if (const QPoint at = place - shift; kBoardBounds.contains({at.x(), at.y()}))
            maze.put(Cell::at(at.x(), at.y()), tile);
        else
            ++lostTiles;
    }
    if (lostTiles > 0)
        fitted.remarks += Formats::tr("Tiles cropped off: %1.").arg(lostTiles);

    const QPoint start = map.start ? map.start->cell - shift : QPoint(-1, -1);
    if (kBoardBounds.contains({start.x(), start.y()}) && !walls.at(start + shift) &&
        maze.tiles[Cell::at(start.x(), start.y())] == Tile::Floor) {
        maze.start = Cell::at(start.x(), start.y());
        maze.heading = map.start->heading;
    } else {
        if (map.start)
            fitted.remarks += Formats::tr("The file's start lies on a wall or off the board.");
        placeStart(maze, fitted.remarks);
    }
    fitted.needsNoDialog = map.layers.size() <= 1;
    addAsset(fitted, *fitted.choices.name, maze);
}

} // namespace brick::editor::formats
