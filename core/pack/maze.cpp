#include "core/pack/maze.h"

namespace brick {

CellSet Maze::reachable(Edges edges) const {
    CellSet reached;
    std::array<Cell, kCellCount> frontier{start};
    reached.insert(start);
    for (int waiting = 1; waiting > 0;) {
        const Cell from = frontier[--waiting];
        for (const Direction direction : kDirections) {
            const auto to = neighbour(from, direction, edges);
            if (to && !walls.contains(*to) && !reached.contains(*to)) {
                reached.insert(*to);
                frontier[waiting++] = *to;
            }
        }
    }
    return reached;
}

} // namespace brick
