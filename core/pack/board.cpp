#include "core/pack/board.h"

namespace brick {

Board::Board(const Maze& maze, Edges edges) : tiles_(maze.tiles), hasTiles_(maze.hasTiles()), edges_(edges) {
    // At first every free cell counts, so that step() can explore.
    for (std::size_t word = 0; word < cells_.words.size(); ++word)
        cells_.words[word] = ~maze.walls.words[word];
    floor_ = cells_;
    floor_.insert(maze.start);
    CellSet keys;
    if (hasTiles_) {
        tiles_.forEach([this](Cell cell, Tile tile) {
            if (!isFloor(tile))
                floor_.erase(cell);
        });
        for (std::size_t pair = 0; pair < kPortals.size(); ++pair)
            if (const CellSet ends = tiles_.cellsOf(kPortals[pair]); ends.size() == 2)
                ends.forEach([&, end = 0](Cell cell) mutable { portals_[pair][end++] = cell; });
        keys = tiles_.cellsOf(Tile::Key);
    }
    const bool opensDoors = keys.isEmpty() || (keys - reachableFrom(maze.start, false)).isEmpty();
    cells_ = reachableFrom(maze.start, opensDoors);
    size_ = cells_.size();
}

CellSet Board::reachableFrom(Cell start, bool passesDoors) const {
    CellSet reached;
    std::array<Cell, kCellCount> frontier{start};
    reached.insert(start);
    for (int waiting = 1; waiting > 0;) {
        const Cell from = frontier[--waiting];
        for (const Direction direction : kDirections) {
            const auto to = step(from, direction);
            if (!to || reached.contains(*to) || (!passesDoors && tileAt(*to) == Tile::Door))
                continue;
            reached.insert(*to);
            if (!hasTiles_ || tileAt(*to) != Tile::Exit)
                frontier[waiting++] = *to;
        }
    }
    return reached;
}

std::optional<Cell> Board::twinOf(Cell portal) const {
    const auto [first, second] = portals_[int(tileAt(portal)) - int(Tile::PortalA)];
    if (first == second)
        return std::nullopt;
    return portal == first ? second : first;
}

std::optional<Cell> Board::stepAmongTiles(Cell from, Direction direction) const {
    std::optional<Cell> cell = adjoining(from, direction);
    if (cell && isPortal(tileAt(*cell))) {
        const auto twin = twinOf(*cell);
        cell = twin ? adjoining(*twin, direction) : std::nullopt;
    }
    if (!cell || !cells_.contains(*cell) || isPortal(tileAt(*cell)) ||
        wayOf(tileAt(*cell)).value_or(direction) != direction)
        return std::nullopt;
    return cell;
}

CellSet Board::deadEnds() const {
    CellSet ends;
    cells_.forEach([&](Cell cell) {
        // Among one-way cells, one way out is enough if the snake can have come from another side.
        int waysOut = 0;
        bool isOnlyWayBack = true;
        for (const Direction way : kDirections) {
            const auto next = step(cell, way);
            waysOut += next ? 1 : 0;
            if (const auto side = adjoining(cell, way); !next && side && cells_.contains(*side))
                isOnlyWayBack = isOnlyWayBack && step(*side, opposite(way)) != cell;
        }
        if (tileAt(cell) != Tile::Exit && (waysOut == 0 || (waysOut == 1 && isOnlyWayBack)))
            ends.insert(cell);
    });
    return ends;
}

} // namespace brick
