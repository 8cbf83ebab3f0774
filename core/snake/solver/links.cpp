#include "core/snake/solver/links.h"

namespace brick::solver {
namespace {

/// Tarjan's depth-first search for cut vertices.
struct BottleneckSearch {
    const Links& links;
    std::array<std::uint8_t, kCellCount> order{};
    int visited = 0;
    CellSet found;

    /// Gives the earliest cell that the part below `cell` has a link to.
    int visit(Cell cell) {
        const int own = order[cell.index] = ++visited;
        int earliest = own;
        int hangingParts = 0;
        for (const Direction direction : kDirections) {
            const Link link{cell, direction};
            if (!links.isOpen(link))
                continue;
            int reach = order[link.to().index];
            if (reach == 0) {
                reach = visit(link.to());
                hangingParts += reach >= own ? 1 : 0;
            }
            earliest = std::min(earliest, reach);
        }
        if (hangingParts > (own == 1 ? 1 : 0))
            found.insert(cell);
        return earliest;
    }
};

} // namespace

Links::Links(const Board& board) : cells_(board.cells()), missing_(board.cells().size()) {
    board.cells().forEach([&](Cell cell) {
        farEnd_[cell.index] = cell;
        for (const Direction direction : kDirections)
            if (board.step(cell, direction))
                open_[cell.index] |= bitOf({cell, direction});
    });
}

bool Links::contradictionAt(Cell cell) {
    contradiction_ = cell;
    return false;
}

bool Links::propagate() {
    bool isPossible = true;
    cells_.forEach([&](Cell cell) { isPossible = isPossible && propagate(cell); });
    return isPossible;
}

// A route uses exactly two links of each cell.
bool Links::propagate(Cell cell) {
    if (openCount(cell) < 2)
        return contradictionAt(cell);
    const bool needsAll = openCount(cell) == 2;
    if (!needsAll && countOf(required_[cell.index]) < 2)
        return true;
    return std::ranges::all_of(kDirections, [&](Direction direction) {
        const Link link{cell, direction};
        return !isUndecided(link) || (needsAll ? require(link) : forbid(link));
    });
}

bool Links::require(Link link) {
    if (!isUndecided(link))
        return isRequired(link) || contradictionAt(link.from);
    for (const Link side : {link, link.reversed()}) {
        if (countOf(required_[side.from.index]) == 2)
            return contradictionAt(side.from);
        required_[side.from.index] |= bitOf(side);
    }
    --missing_;
    const Cell first = farEnd_[link.from.index];
    const Cell last = farEnd_[link.to().index];
    if (first == link.to())
        return missing_ == 0 || contradictionAt(first);
    farEnd_[first.index] = last;
    farEnd_[last.index] = first;

    // Joining the run's ends would close the route too soon.
    for (const Direction direction : kDirections)
        if (const Link join{first, direction};
            join.to() == last && missing_ > 1 && isUndecided(join) && !forbid(join))
            return false;
    return propagate(link.from) && propagate(link.to());
}

bool Links::forbid(Link link) {
    if (!isUndecided(link))
        return !isOpen(link) || contradictionAt(link.from);
    for (const Link side : {link, link.reversed()})
        open_[side.from.index] &= ~bitOf(side);
    return propagate(link.from) && propagate(link.to());
}

CellSet Links::bottlenecks() const {
    BottleneckSearch search{*this};
    cells_.forEach([&](Cell cell) {
        if (search.visited == 0)
            search.visit(cell);
    });
    return search.visited == cells_.size() ? search.found : cells_;
}

} // namespace brick::solver
