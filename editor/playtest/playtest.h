#pragma once

#include "core/pack/personality.h"
#include "core/snake/game.h"

#include <functional>
#include <vector>

namespace brick::editor {

/// What a playtest depends on.
struct Trial {
    Maze maze;
    Rules rules;
    Personality personality;

    friend bool operator==(const Trial&, const Trial&) = default;
};

/// How the demo snake fared. A trial always gives the same games, in the same order.
struct Playtest {
    static constexpr int kGames = 200;

    /// Plays the next game, at the default level.
    void playOne(const Trial& trial);

    int games() const { return int(scores.size()); }
    bool isComplete() const { return games() == kGames; }
    /// Games lost for each food eaten. Unlike a score, it does not take a small maze for a hard one.
    double hazard() const { return double(games() - won) / std::max(foods, 1); }

    /// The games that ended with the head in each cell.
    std::array<int, kCellCount> deaths{};
    std::vector<int> scores;
    int won = 0;
    int foods = 0;
};

/// The hazards of the built-in mazes, under one mode and personality.
struct Yardstick {
    /// `carryOn` is called after each game; none if it returns false.
    static std::optional<Yardstick> measure(Trial trial, const std::function<bool()>& carryOn);
    /// The games that measure() plays.
    static int games();

    bool suits(const Trial& trial) const { return rules == trial.rules && personality == trial.personality; }
    /// How many of the mazes are easier.
    int rankOf(const Playtest& playtest) const;

    Rules rules;
    Personality personality;
    std::vector<double> hazards;
};

} // namespace brick::editor
