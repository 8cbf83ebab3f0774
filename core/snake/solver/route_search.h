#pragma once

#include "core/snake/autopilot/path.h"
#include "core/snake/solver/budget.h"
#include "core/snake/solver/loop_cover.h"

#include <limits>

namespace brick::solver {

using autopilot::Path;

/// Whether one closed route passes once through every cell.
enum class Loop { Found, Impossible, Unknown };

/// An exact search for a route. It covers the maze with loops and joins those that lie side by side. Where
/// one will not join, it tries a link out of it both ways. It starts afresh now and then, going first to the
/// cells that have failed most often.
class RouteSearch {
public:
    static constexpr int kNoLimit = std::numeric_limits<int>::max();

    /// Every run of one search must be over the same cells. It gives up after about `guesses` guesses. Unlike
    /// the time budget, that limit gives the same answer on every machine.
    Loop run(Links links, const Budget& budget, int guesses = kNoLimit);

    /// After Found.
    const Path& route() const { return route_; }
    /// After Impossible: the cells at which the search failed most.
    CellSet mostFailedCells() const;

private:
    Loop searchDepthFirst(Links& links, const Budget& budget);
    bool mayHaveRoute(const Links& links);
    bool probe(Links& links, const Budget& budget);
    Path loopThrough(Cell start) const;
    int numberLoops(const Links& links);
    int joinLoops(const Links& links, int count);
    Link wayOutOfHardestLoop(const Links& links) const;

    LoopCover cover_;
    std::array<std::uint8_t, kCellCount> loopOf_{};
    /// How often guesses have failed at each cell. Halved at each restart.
    std::array<float, kCellCount> failures_{};
    int guessesLeft_ = 0;
    Path route_;
};

} // namespace brick::solver
