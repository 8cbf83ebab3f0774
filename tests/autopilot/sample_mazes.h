#pragma once

#include "editor/maze/maze_generator.h"

#include <random>

namespace brick::test {

inline constexpr int kKindsOfSample = 4;

/// Mazes of the kinds that designers make, by turns: scattered walls, strokes, mirrored dots, and generated.
inline Maze sampleMaze(int seed) {
    std::mt19937 random(seed);
    const auto below = [&](int limit) { return int(random() % limit); };
    const int kind = seed % kKindsOfSample;
    if (kind == 3)
        return editor::generateMaze({std::uint32_t(seed), 5 + below(35), editor::Symmetry(below(3))});

    Maze maze{.start = Cell::number(below(kCellCount)), .heading = kDirections[below(4)]};
    for (int marks = 1 + below(kind == 0 ? 24 : 8); marks > 0; --marks) {
        Cell cell = Cell::number(below(kCellCount));
        const Direction direction = kDirections[below(4)];
        for (int length = kind == 1 ? 2 + below(9) : 1; length > 0; --length) {
            maze.walls.insert(cell);
            if (kind == 2)
                maze.walls.insert(Cell::at(kBoardWidth - 1 - cell.x(), cell.y()));
            cell = wrappedNeighbour(cell, direction);
        }
    }
    maze.walls.erase(maze.start);
    return maze;
}

} // namespace brick::test
