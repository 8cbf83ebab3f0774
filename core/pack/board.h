#pragma once

#include "core/pack/maze.h"

namespace brick {

/// A maze under a mode's edges. The game, the autopilots, the solver and the checks all ask it where a step
/// leads.
class Board {
public:
    Board(const Maze& maze, Edges edges);

    /// The cell in which a step ends, leaving aside all that moves or opens. None if a wall, a deadly edge or
    /// a one-way cell is against it, or if it would end on a portal.
    std::optional<Cell> step(Cell from, Direction direction) const {
        if (hasTiles_)
            return stepAmongTiles(from, direction);
        // Not through adjoining(): the demo snake comes here thousands of times a step, and the firmware's
        // compiler would not inline it.
        const auto to =
            edges_ == Edges::Wrap ? wrappedNeighbour(from, direction) : neighbour(from, direction);
        return to && cells_.contains(*to) ? to : std::nullopt;
    }
    /// The next cell of the grid, whatever it holds.
    std::optional<Cell> adjoining(Cell from, Direction direction) const {
        return edges_ == Edges::Wrap ? wrappedNeighbour(from, direction) : neighbour(from, direction);
    }

    bool hasTiles() const { return hasTiles_; }
    Tile tileAt(Cell cell) const { return tiles_[cell]; }
    /// The other end of a portal; none unless there are exactly two with its letter.
    std::optional<Cell> twinOf(Cell portal) const;
    /// The cells that are floor, whether or not they can be reached.
    const CellSet& floor() const { return floor_; }

    /// The cells with one way out or none.
    CellSet deadEnds() const;

    /// The free cells that can be walked to from the start, which always counts as one of them. Doors count
    /// as open if every key can be reached.
    const CellSet& cells() const { return cells_; }
    int size() const { return size_; }
    Edges edges() const { return edges_; }

    friend bool operator==(const Board&, const Board&) = default;

private:
    std::optional<Cell> stepAmongTiles(Cell from, Direction direction) const;
    CellSet reachableFrom(Cell start, bool passesDoors) const;

    Tiles tiles_;
    /// Both ends of each of kPortals. They are the same cell where there is no pair.
    std::array<std::array<Cell, 2>, kPortals.size()> portals_{};
    bool hasTiles_;
    CellSet floor_;
    CellSet cells_;
    std::uint8_t size_ = 0;
    Edges edges_;
};

} // namespace brick
