#pragma once

// Whether a maze can be beaten. These may take as long as their budget, so keep them off the GUI thread.

#include "core/snake/solver/course_search.h"

namespace brick::solver {

/// With the search for a fix, it keeps `check` within five seconds a maze.
inline constexpr std::chrono::milliseconds kVerdictTime{3000};
inline constexpr std::chrono::milliseconds kWallFixTime{1000};

/// Why there is no route.
enum class Obstacle {
    None,
    /// The marked cells have fewer than two ways out.
    DeadEnd,
    /// Each marked cell is the only way between two parts.
    Bottleneck,
    /// Every step changes colour, and there are more light cells, which are marked, than dark.
    Colours,
    /// The narrow places by the marked cell leave it too many ways that must be taken, or too few that may.
    ForcedTurns,
    /// The marked cells have too few neighbours between them.
    TooFewNeighbours,
    /// Every way was tried. Most failed near the marked cells.
    SeparateLoops
};

struct Verdict {
    Loop loop = Loop::Unknown;

    // When a route is found. It is the one that the snake can get on to soonest, from the start cell on.
    Path route;
    StartSafety start = StartSafety::Risky;

    // When it is impossible. The starting body is marked too, if that is what stands in the way.
    Obstacle obstacle = Obstacle::None;
    CellSet marked;
    /// The reachable cells of each colour, for Obstacle::Colours.
    int light = 0;
    int dark = 0;

    /// The perfect player then wins every game.
    bool isBeatable() const { return loop == Loop::Found && start == StartSafety::Clear; }
};

/// For a maze of walls alone. One with tiles has a Solution instead.
Verdict judge(const Maze& maze, const Rules& rules, const Budget& budget = Budget(kVerdictTime));

/// One wall to add or remove. The window and `check --json` call it a mend.
struct WallFix {
    Cell cell;
    bool addsWall = false;

    Maze appliedTo(Maze maze) const;
};

/// A fix that makes the maze beatable, where `verdict` says that it is not. It prefers the one that changes
/// the fewest reachable cells, and then the one nearest to the marked cells.
std::optional<WallFix> findWallFix(const Maze& maze, const Rules& rules, const Verdict& verdict,
                                   const Budget& budget = Budget(kWallFixTime));

} // namespace brick::solver
