#pragma once

#include "core/pack/maze.h"

namespace brick::editor {

/// Mirrored left to right, that and top to bottom, or the same after a half turn.
enum class Symmetry { Mirror, FourWay, HalfTurn };

struct MazeRecipe {
    static constexpr int kDensest = 45;

    std::uint32_t seed = 1;
    /// The share of the cells to wall, in percent. A dense maze may run out of room before it.
    int density = 20;
    Symmetry symmetry = Symmetry::FourWay;
};

/// Always the same maze for a recipe. Under either kind of edge it is connected, has no dead end, and leaves
/// the start a clear run.
Maze generateMaze(const MazeRecipe& recipe);

} // namespace brick::editor
