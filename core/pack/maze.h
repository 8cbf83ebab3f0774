#pragma once

#include "core/pack/board.h"

namespace brick {

struct Maze {
    CellSet walls;
    /// Where the head starts. The body trails straight behind it.
    Cell start = Cell::at(11, 4);
    Direction heading = Direction::Right;

    /// The free cells that can be walked to from the start, which always counts as one of them.
    CellSet reachable(Edges edges) const;

    friend constexpr bool operator==(const Maze&, const Maze&) = default;
};

} // namespace brick
