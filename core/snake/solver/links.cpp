#include "core/snake/solver/links.h"

namespace brick::verdict {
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

bool Links::clashAt(Cell cell) {
    clash_ = cell;
    return false;
}

bool Links::settle() {
    bool holds = true;
    cells_.forEach([&](Cell cell) { holds = holds && settle(cell); });
    return holds;
}

// A route uses exactly two links of each cell.
bool Links::settle(Cell cell) {
    if (openCount(cell) < 2)
        return clashAt(cell);
    const bool needsAll = openCount(cell) == 2;
    if (!needsAll && countOf(fixed_[cell.index]) < 2)
        return true;
    return std::ranges::all_of(kDirections, [&](Direction direction) {
        const Link link{cell, direction};
        return !isUndecided(link) || (needsAll ? fix(link) : close(link));
    });
}

bool Links::fix(Link link) {
    if (!isUndecided(link))
        return isFixed(link) || clashAt(link.from);
    for (const Link side : {link, link.reversed()}) {
        if (countOf(fixed_[side.from.index]) == 2)
            return clashAt(side.from);
        fixed_[side.from.index] |= bitOf(side);
    }
    --missing_;
    const Cell first = farEnd_[link.from.index];
    const Cell last = farEnd_[link.to().index];
    if (first == link.to())
        return missing_ == 0 || clashAt(first);
    farEnd_[first.index] = last;
    farEnd_[last.index] = first;

    // Joining the run's ends would close the route too soon.
    for (const Direction direction : kDirections)
        if (const Link join{first, direction};
            join.to() == last && missing_ > 1 && isUndecided(join) && !close(join))
            return false;
    return settle(link.from) && settle(link.to());
}

bool Links::close(Link link) {
    if (!isUndecided(link))
        return !isOpen(link) || clashAt(link.from);
    for (const Link side : {link, link.reversed()})
        open_[side.from.index] &= ~bitOf(side);
    return settle(link.from) && settle(link.to());
}

CellSet Links::bottlenecks() const {
    BottleneckSearch search{*this};
    cells_.forEach([&](Cell cell) {
        if (search.visited == 0)
            search.visit(cell);
    });
    return search.visited == cells_.size() ? search.found : cells_;
}

} // namespace brick::verdict
