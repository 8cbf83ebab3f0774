#pragma once

#include "core/pack/board.h"

namespace brick::verdict {

/// The join between a cell and its neighbour. Each has two names, one from either end.
struct Link {
    Cell from;
    Direction direction;

    Cell to() const { return wrappedNeighbour(from, direction); }
    Link reversed() const { return {to(), opposite(direction)}; }
};

/// What is known of a route: the links that it may use (open), and those of them that it must (fixed).
/// Every change draws its own consequences, and returns false at a contradiction, after which only
/// clash() has a meaning.
class Links {
public:
    explicit Links(const Board& board);

    const CellSet& cells() const { return cells_; }
    bool isOpen(Link link) const { return (open_[link.from.index] & bitOf(link)) != 0; }
    bool isFixed(Link link) const { return (fixed_[link.from.index] & bitOf(link)) != 0; }
    bool isUndecided(Link link) const { return isOpen(link) && !isFixed(link); }
    int openCount(Cell cell) const { return countOf(open_[cell.index]); }

    /// Draws what follows from the shape of the maze alone. Call it before any other change.
    bool settle();
    bool fix(Link link);
    bool close(Link link);
    /// Where the contradiction came to light.
    Cell clash() const { return clash_; }

    /// The cells without which the open links would fall into parts. If they already have, every cell.
    CellSet bottlenecks() const;

    /// Visits each link that is open, by one of its names.
    template <class Visit>
    void forEachOpen(Visit&& visit) const {
        cells_.forEach([&](Cell cell) {
            for (const Link link : {Link{cell, Direction::Right}, Link{cell, Direction::Down}})
                if (isOpen(link))
                    visit(link);
        });
    }

private:
    static int bitOf(Link link) { return 1 << int(link.direction); }
    static int countOf(std::uint8_t bits) { return std::popcount(bits); }

    bool settle(Cell cell);
    bool clashAt(Cell cell);

    CellSet cells_;
    std::array<std::uint8_t, kCellCount> open_{};
    std::array<std::uint8_t, kCellCount> fixed_{};
    /// For each end of a run of fixed links, the other end.
    std::array<Cell, kCellCount> farEnd_{};
    /// The links that a whole route still lacks.
    int missing_;
    Cell clash_;
};

} // namespace brick::verdict
