#pragma once

#include "core/snake/game.h"

namespace brick::verdict {

struct Tally {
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
/// dice that start close together roll alike.
std::uint32_t seedOfGame(std::uint32_t seriesSeed, int game);

/// The perfect player plays a series on this thread.
Tally autoplay(const snake::Setup& setup, int games);

} // namespace brick::verdict
