#pragma once

#include "editor/maze/maze_generator.h"
#include "pack/checks/maze_checks.h"

#include <random>
#include <string_view>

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

/// All wall but for `rows`, which start in the top left corner. `>` is the head.
inline Maze room(std::initializer_list<std::string_view> rows) {
    Maze maze;
    for (int index = 0; index < kCellCount; ++index) {
        const Cell cell = Cell::number(index);
        const std::string_view row = std::size_t(cell.y()) < rows.size() ? rows.begin()[cell.y()] : "";
        const char symbol = std::size_t(cell.x()) < row.size() ? row[cell.x()] : '#';
        if (symbol == '#')
            maze.walls.insert(cell);
        else if (symbol == '>')
            maze.start = cell;
    }
    return maze;
}

/// A room of up to 36 cells with a few walls in it and no dead end. It may lie across an edge, and every
/// other one goes right round the nine rows.
inline Maze smallMaze(int seed, Edges edges) {
    std::mt19937 random(seed);
    const auto below = [&](int limit) { return int(random() % limit); };
    const int height = seed % 2 == 0 ? kBoardHeight : 3 + below(4);
    const int width = 36 / height - below(2);
    const Point corner = edges == Edges::Wrap ? Point{below(kBoardWidth), below(kBoardHeight)} : Point();
    const auto inRoom = [&](int index) {
        return Cell::at((corner.x + index % width) % kBoardWidth, (corner.y + index / width) % kBoardHeight);
    };
    Maze maze = room({});
    for (int index = 0; index < width * height; ++index)
        maze.walls.erase(inRoom(index));
    for (int walls = 3 + below(5); walls > 0; --walls)
        maze.walls.insert(inRoom(below(width * height)));
    maze.start = inRoom(below(width * height));
    maze.heading = kDirections[below(4)];
    for (Maze last; last != maze;) {
        last = maze;
        checkMaze(maze, edges).deadEnds.forEach([&](Cell cell) { maze.walls.insert(cell); });
        maze.walls.erase(maze.start);
    }
    return maze;
}

} // namespace brick::test
