#pragma once

#include "core/pack/board.h"

namespace brick::solver {

/// The join between a cell and its neighbour. Each has two names, one from either end.
struct Link {
    Cell from;
    Direction direction;

    Cell to() const { return wrappedNeighbour(from, direction); }
    Link reversed() const { return {to(), opposite(direction)}; }
};

/// What is known of a route: the links that it may use (open), and those of them that it must (required).
/// Every change also makes the changes that follow from it, and returns false at a contradiction, after which
/// only contradiction() has a meaning.
class Links {
public:
    explicit Links(const Board& board);

    const CellSet& cells() const { return cells_; }
    bool isOpen(Link link) const { return (open_[link.from.index] & bitOf(link)) != 0; }
    bool isRequired(Link link) const { return (required_[link.from.index] & bitOf(link)) != 0; }
    bool isUndecided(Link link) const { return isOpen(link) && !isRequired(link); }
    int openCount(Cell cell) const { return countOf(open_[cell.index]); }

    /// Deduces what follows from the shape of the maze alone. Call it before any other change.
    bool propagate();
    bool require(Link link);
    bool forbid(Link link);
    /// Where the contradiction came to light.
    Cell contradiction() const { return contradiction_; }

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

    bool propagate(Cell cell);
    bool contradictionAt(Cell cell);

    CellSet cells_;
    std::array<std::uint8_t, kCellCount> open_{};
    std::array<std::uint8_t, kCellCount> required_{};
    /// For each end of a run of required links, the other end.
    std::array<Cell, kCellCount> farEnd_{};
    /// The links that a whole route still lacks.
    int missing_;
    Cell contradiction_;
};

} // namespace brick::solver
