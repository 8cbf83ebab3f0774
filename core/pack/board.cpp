#include "core/pack/board.h"

namespace brick {

Board::Board(const Maze& maze, Edges edges) : edges_(edges) {
    // At first every free cell counts, so that step() can explore.
    for (std::size_t word = 0; word < cells_.words.size(); ++word)
        cells_.words[word] = ~maze.walls.words[word];
    CellSet reached;
    std::array<Cell, kCellCount> frontier{maze.start};
    reached.insert(maze.start);
    for (int waiting = 1; waiting > 0;) {
        const Cell from = frontier[--waiting];
        for (const Direction direction : kDirections) {
            if (const auto to = step(from, direction); to && !reached.contains(*to)) {
                reached.insert(*to);
                frontier[waiting++] = *to;
            }
        }
    }
    cells_ = reached;
    size_ = reached.size();
}

CellSet Board::deadEnds() const {
    CellSet ends;
    cells_.forEach([&](Cell cell) {
        if (std::ranges::count_if(kDirections, [&](Direction way) { return step(cell, way).has_value(); }) <
            2)
            ends.insert(cell);
    });
    return ends;
}

} // namespace brick
