#include "editor/maze/maze_generator.h"

#include "pack/checks/maze_checks.h"

#include <random>

namespace brick::editor {
namespace {

constexpr int kWallTries = 600;
/// The cells behind and ahead of the start that stay free.
constexpr int kRunBehind = 6;
constexpr int kRunAhead = 3;

void addSymmetric(CellSet& walls, Point cell, Symmetry symmetry) {
    const Point across{kBoardWidth - 1 - cell.x, kBoardHeight - 1 - cell.y};
    walls.insert(Cell::at(cell.x, cell.y));
    if (symmetry != Symmetry::HalfTurn)
        walls.insert(Cell::at(across.x, cell.y));
    if (symmetry != Symmetry::Mirror)
        walls.insert(Cell::at(across.x, across.y));
    if (symmetry == Symmetry::FourWay)
        walls.insert(Cell::at(cell.x, across.y));
}

bool hasClearRun(const Maze& maze) {
    for (int x = maze.start.x() - kRunBehind; x <= maze.start.x() + kRunAhead; ++x)
        if (maze.walls.contains(Cell::at(x, maze.start.y())))
            return false;
    return true;
}

/// Thin walls read as a maze, and thick ones as rubble.
bool hasSolidBlock(const CellSet& walls) {
    bool found = false;
    walls.forEach([&](Cell cell) {
        const auto isWall = [&](int x, int y) {
            return kBoardBounds.contains({x, y}) && walls.contains(Cell::at(x, y));
        };
        found = found || (isWall(cell.x() + 1, cell.y()) && isWall(cell.x(), cell.y() + 1) &&
                          isWall(cell.x() + 1, cell.y() + 1));
    });
    return found;
}

} // namespace

Maze generateMaze(const MazeRecipe& recipe) {
    // The engine's numbers are the same everywhere; the standard distributions' are not.
    std::mt19937 dice(recipe.seed);
    const auto roll = [&dice](int sides) { return int(dice() % sides); };
    const int wanted = kCellCount * recipe.density / 100;

    Maze maze{.start = Cell::at(kBoardWidth / 2 + 1, 1 + roll(kBoardHeight - 2))};
    for (int attempt = 0; attempt < kWallTries && maze.walls.size() < wanted; ++attempt) {
        // Long thin walls first; shorter and thicker ones only fill what they leave.
        const bool isLate = attempt > kWallTries / 2;
        Maze next = maze;
        Point cell = Cell::number(roll(kCellCount)).point();
        const Point step = offsetOf(kDirections[roll(4)]);
        for (int left = isLate ? 1 + roll(3) : 3 + roll(4); left > 0 && kBoardBounds.contains(cell); --left) {
            addSymmetric(next.walls, cell, recipe.symmetry);
            cell = cell + step;
        }
        // What holds with deadly edges holds with wrapping ones too.
        if (next.walls.size() <= wanted + 3 && hasClearRun(next) && (isLate || !hasSolidBlock(next.walls)) &&
            checkMaze(next, Edges::Deadly).isClean())
            maze = next;
    }
    return maze;
}

} // namespace brick::editor
