#include "core/pack/board.h"
#include "editor/formats/fit/fitters.h"

namespace brick::editor::formats {
namespace {

/// Layers that are named as walls, even hidden ones; or else what is visible, less any ground beneath it.
QList<int> proposedLayers(const TileMap& map) {
    QList<int> named;
    for (int index = 0; index < map.layers.size(); ++index) {
        const TileLayer& layer = map.layers[index];
        for (const QStringView word : {u"wall", u"colli", u"solid", u"obstacle"})
            if (layer.name.contains(word, Qt::CaseInsensitive) && !layer.chunks.isEmpty() &&
                !named.contains(index))
                named += index;
    }
    if (!named.isEmpty())
        return named;
    const QList<int> visible = map.visibleLayers();
    const QSize size = map.size.value_or(map.extentOf(visible).size());
    QList<int> sparse;
    for (const int index : visible) {
        qint64 tiles = 0;
        for (const Grid& chunk : map.layers[index].chunks)
            tiles += chunk.count();
        if (tiles > 0 && tiles * 10 < qint64(size.width()) * size.height() * 9)
            sparse += index;
    }
    return sparse.isEmpty() ? visible : sparse;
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
        if (!cell || maze.walls.contains(*cell))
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
        Maze candidate{maze.walls, Cell::number(index)};
        if (maze.walls.contains(candidate.start))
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
                best = {maze.walls, candidate.start, heading};
            }
        }
    }
    return best;
}

void placeStart(Maze& maze, QStringList& remarks) {
    maze = withBestStart(maze);
    if (maze.walls.contains(maze.start) || Board(maze, Edges::Wrap).size() <= Rules().startLength) {
        maze = {maze.walls};
        const int before = maze.walls.size();
        for (int x = 1 - Rules().startLength; x <= 1; ++x)
            maze.walls.erase(Cell::at(maze.start.x() + x, maze.start.y()));
        remarks +=
            Formats::tr("Walls removed to make room for the snake: %1.").arg(before - maze.walls.size());
    }
    remarks += Formats::tr("The start was put at column %1, row %2.")
                   .arg(maze.start.x() + 1)
                   .arg(maze.start.y() + 1);
}

} // namespace

void fitMaze(const TileMap& map, Fitted& fitted) {
    const QList<int> layers = settle(fitted.choices.layers, [&] { return proposedLayers(map); });
    if (!layers.isEmpty() && std::ranges::max(layers) >= map.layers.size())
        refuse(Formats::tr("its last layer is number %1").arg(map.layers.size()));
    QStringList omitted;
    for (int index = 0; index < map.layers.size(); ++index)
        if (!layers.contains(index) && !map.layers[index].chunks.isEmpty())
            omitted += excerpt(map.layers[index].name);
    if (!omitted.isEmpty())
        fitted.remarks += Formats::tr("Layers left out: %1.").arg(omitted.join(u", "));

    const Grid walls = map.merged(layers);
    const QSize size = walls.bounds.size();
    const QPoint offset = settle(fitted.choices.offset, [&] { return proposedOffset(walls); });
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

    const QPoint start = map.start ? map.start->cell - shift : QPoint(-1, -1);
    if (kBoardBounds.contains({start.x(), start.y()}) && !walls.at(start + shift)) {
        maze.start = Cell::at(start.x(), start.y());
        maze.heading = map.start->heading;
    } else {
        placeStart(maze, fitted.remarks);
    }
    fitted.isPlain = map.layers.size() <= 1;
    addAsset(fitted, *fitted.choices.name, maze);
}

} // namespace brick::editor::formats
