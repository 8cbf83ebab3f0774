#pragma once

#include "core/snake/game.h"

namespace brick::solver {

struct AutoplayResult {
    int games = 0;
    int won = 0;
    std::int64_t steps = 0;
    std::int64_t score = 0;
    /// Planning included.
    double seconds = 0;

    double meanSteps() const { return double(steps) / games; }
    double meanScore() const { return double(score) / games; }
    double stepsPerSecond() const { return double(steps) / seconds; }
};

/// The seed of each game of a series. The first has the series' own, and the others are scattered, since
/// neighbouring seeds give similar games.
std::uint32_t seedOfGame(std::uint32_t seriesSeed, int game);

/// The perfect player plays a series on this thread.
AutoplayResult autoplay(const snake::Setup& setup, int games);

} // namespace brick::solver
