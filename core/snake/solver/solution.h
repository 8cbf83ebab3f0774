#pragma once

// Whether a game's goal can be met. These may take as long as their budget, so keep them off the GUI thread.

#include "core/snake/solver/budget.h"
#include "core/snake/solver/errands.h"

#include <string>

namespace brick::solver {

/// With the program's start, it keeps `solve` within five seconds.
inline constexpr std::chrono::milliseconds kSolveTime{4000};
inline constexpr int kHardest = 10;

enum class Outcome : std::uint8_t { Solved, Impossible, Unknown };

struct Solution {
    Outcome outcome = Outcome::Unknown;

    // When it is solved.
    /// As `brickphone run` takes them, for the setup's seed.
    std::string keys{};
    /// Each move's heading and the cell in which it ends. Their number is the par.
    std::vector<std::pair<Direction, Cell>> moves{};
    /// No win is quicker.
    bool isShortest = false;
    /// From 1 to kHardest: how long the way is, how many turns it forces, and how fast they come.
    int difficulty = 0;

    /// When it is impossible.
    Obstruction obstruction{};

    /// With random food: how many seeds were tried, and how many of those were won.
    int seeds = 0;
    int seedsWon = 0;

    bool isSolved() const { return outcome == Outcome::Solved; }
    int par() const { return int(moves.size()); }
};

/// The same setup always gives the same solution, unless time runs out.
Solution solve(const snake::Setup& setup, const Budget& budget = Budget(kSolveTime));

/// Fills in the seeds of a solved game with random food, by a quick search of each.
void trySeeds(Solution& solution, snake::Setup setup, const Budget& budget);

} // namespace brick::solver
