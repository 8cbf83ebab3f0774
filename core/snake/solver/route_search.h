#pragma once

#include "core/snake/autopilot/path.h"
#include "core/snake/solver/budget.h"
#include "core/snake/solver/loop_cover.h"

#include <limits>

namespace brick::verdict {

using autopilot::Path;

/// Whether one closed route passes once through every cell.
enum class Loop { Found, Impossible, Unknown };

/// An exact search for a route. It covers the maze with loops and joins those that lie side by side. Where
/// one will not join, it tries a link out of it both ways. It starts afresh now and then, going first to the
/// cells that have given the most trouble.
class RouteSearch {
public:
    static constexpr int kNoLimit = std::numeric_limits<int>::max();

    /// Every run must be over the same cells. It gives up after about `guesses` guesses, which unlike the
    /// budget is the same on every machine.
    Loop run(Links links, const Budget& budget, int guesses = kNoLimit);

    /// After Found.
    const Path& route() const { return route_; }
    /// After Impossible: the cells at which the search failed most.
    CellSet troubleSpots() const;

private:
    Loop descend(Links& links, const Budget& budget);
    bool admitsCover(const Links& links);
    bool probe(Links& links, const Budget& budget);
    Path loopThrough(Cell start) const;
    int numberLoops(const Links& links);
    int joinLoops(const Links& links, int count);
    Link wayOutOfHardestLoop(const Links& links) const;

    LoopCover cover_;
    std::array<std::uint8_t, kCellCount> loopOf_{};
    std::array<float, kCellCount> trouble_{};
    int guessesLeft_ = 0;
    Path route_;
};

} // namespace brick::verdict
