#pragma once

#include "core/pack/grid.h"

namespace brick {

struct Maze {
    CellSet walls;
    /// Where the head starts. The body trails straight behind it.
    Cell start = Cell::at(11, 4);
    Direction heading = Direction::Right;

    friend constexpr bool operator==(const Maze&, const Maze&) = default;
};

} // namespace brick
