#pragma once

// Whether a maze can be beaten. These may take as long as their budget, so keep them off the GUI thread.

#include "core/snake/solver/course_search.h"

namespace brick::verdict {

/// With the search for a mend, it keeps `check` within five seconds a maze.
inline constexpr std::chrono::milliseconds kVerdictTime{3000};
inline constexpr std::chrono::milliseconds kMendTime{1000};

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
    Clash,
    /// The marked cells have too few neighbours between them.
    Shortfall,
    /// Every way was tried. Most failed near the marked cells.
    Tangle
};

struct Verdict {
    Loop loop = Loop::Unknown;

    // When a route is found. It is the one that the snake can get on to soonest, from the start cell on.
    Path route;
    Start start = Start::Risky;

    // When it is impossible. The starting body is marked too, if that is what stands in the way.
    Obstacle obstacle = Obstacle::None;
    CellSet marked;
    /// The reachable cells of each colour, for Obstacle::Colours.
    int light = 0;
    int dark = 0;

    /// The perfect player then wins every game.
    bool isBeatable() const { return loop == Loop::Found && start == Start::Clear; }
};

Verdict judge(const Maze& maze, const Rules& rules, const Budget& budget = Budget(kVerdictTime));

/// One wall to add, or to remove.
struct Mend {
    Cell cell;
    bool addsWall = false;

    Maze appliedTo(Maze maze) const;
};

/// A mend that makes the maze beatable, where `verdict` says that it is not. Of those that open up or shut
/// off the fewest cells, it is the nearest to the marked ones.
std::optional<Mend> findMend(const Maze& maze, const Rules& rules, const Verdict& verdict,
                             const Budget& budget = Budget(kMendTime));

} // namespace brick::verdict
