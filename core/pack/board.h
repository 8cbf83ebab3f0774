#pragma once

#include "core/pack/maze.h"

namespace brick {

/// A maze under a mode's edges. The game, the autopilots, the solver and the checks all ask it where a step
/// leads.
class Board {
public:
    Board(const Maze& maze, Edges edges);

    /// The cell in which a step ends, snake aside; none if a wall or a deadly edge is in the way.
    std::optional<Cell> step(Cell from, Direction direction) const {
        const auto to =
            edges_ == Edges::Wrap ? wrappedNeighbour(from, direction) : neighbour(from, direction);
        return to && cells_.contains(*to) ? to : std::nullopt;
    }

    /// The cells with one way out or none.
    CellSet deadEnds() const;

    /// The free cells that can be walked to from the start, which always counts as one of them.
    const CellSet& cells() const { return cells_; }
    int size() const { return size_; }
    Edges edges() const { return edges_; }

    friend bool operator==(const Board&, const Board&) = default;

private:
    CellSet cells_;
    std::uint8_t size_ = 0;
    Edges edges_;
};

} // namespace brick
