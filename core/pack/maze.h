#pragma once

#include "core/pack/tiles.h"

namespace brick {

struct Maze {
    CellSet walls;
    /// Where the head starts. The body trails straight behind it.
    Cell start = Cell::at(11, 4);
    Direction heading = Direction::Right;
    /// Floor under every wall and under the start.
    Tiles tiles{};

    constexpr bool hasTiles() const { return tiles != Tiles(); }
    /// These two replace whatever the cell held.
    constexpr void put(Cell cell, Tile tile) {
        walls.erase(cell);
        tiles.set(cell, tile);
    }
    constexpr void putWall(Cell cell) {
        walls.insert(cell);
        tiles.set(cell, Tile::Floor);
    }

    friend constexpr bool operator==(const Maze&, const Maze&) = default;
};

} // namespace brick
