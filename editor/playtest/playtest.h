#pragma once

#include "core/pack/personality.h"
#include "core/snake/game.h"

#include <QString>

#include <functional>
#include <vector>

namespace brick::editor {

/// What a playtest depends on.
struct PlaytestSetup {
    Maze maze;
    Rules rules;
    Personality personality;
    Goal goal{};
    std::uint8_t level = kDefaultLevel;

    friend bool operator==(const PlaytestSetup&, const PlaytestSetup&) = default;
};

/// How the demo snake fared. The same setup always gives the same games, in the same order.
struct Playtest {
    static constexpr int kGames = 200;

    /// Plays the next game.
    void playOne(const PlaytestSetup& setup);

    int games() const { return int(scores.size()); }
    bool isComplete() const { return games() == kGames; }
    /// Games lost for each food eaten. Unlike a score, it does not take a small maze for a hard one.
    double lossRate() const { return double(games() - won) / std::max(foods, 1); }

    /// The games that ended with the head in each cell.
    std::array<int, kCellCount> deaths{};
    std::vector<int> scores;
    int won = 0;
    int foods = 0;
};

/// What the share of wins means, for a game with a goal.
QString verdictOf(const Playtest& playtest);

/// How hard the phone's own mazes are under one mode and personality, to compare a playtest with.
struct DifficultyScale {
    /// None if `afterGame` returns false, which stops it.
    static std::optional<DifficultyScale> measure(PlaytestSetup setup,
                                                  const std::function<bool()>& afterGame);
    /// The games that measure() plays.
    static int games();

    bool isFor(const PlaytestSetup& setup) const {
        return rules == setup.rules && personality == setup.personality;
    }
    /// How many of the mazes are easier.
    int rankOf(const Playtest& playtest) const;

    Rules rules;
    Personality personality;
    std::vector<double> lossRates;
};

} // namespace brick::editor
