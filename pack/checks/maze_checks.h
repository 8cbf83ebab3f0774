#pragma once

#include "pack/checks/finding.h"

namespace brick {

struct MazeReport {
    /// The snake's first step would hit a wall or a deadly edge.
    bool isStartBlocked = false;
    /// Free cells that cannot be walked to from the start.
    CellSet unreachable;
    /// Reachable cells with one way in or none.
    CellSet deadEnds;

    bool isClean() const { return *this == MazeReport(); }

    friend bool operator==(const MazeReport&, const MazeReport&) = default;
};

/// In reading order: the cell that a message names.
Cell firstOf(const CellSet& cells);

MazeReport checkMaze(const Maze& maze, Edges edges);

/// The report in words, and the warnings that depend on the mode's start length.
QList<Finding> findingsOf(const Maze& maze, const Rules& rules);

} // namespace brick
