#pragma once

#include "core/snake/game.h"

namespace brick::snake {

/// Whether a game counts.
enum class Ranking : std::uint8_t {
    /// It may enter the top scores, and it is stored when paused.
    Ranked,
    /// It was ranked until it was rewound or slowed, or took a hint. It is still stored when paused.
    Assisted,
    /// A demo, a designer's trial, or a game taken over from one of those or from a replay. It leaves the
    /// top scores and the paused game alone.
    Casual
};

/// A game on the clock: when it steps, and how its end is shown.
class Match {
public:
    static constexpr Millis kBlinkPeriod{250};
    static constexpr Millis kEnding{2100};

    explicit Match(const Game& started = Game(), Ranking startRanking = Ranking::Casual)
        : game(started), ranking(startRanking) {
        restartClock();
    }

    Millis untilNextEvent() const {
        return game.isOver() ? std::min(wait_, untilNextBeat(timeSinceEnd(), kBlinkPeriod)) : wait_;
    }

    /// True when a step is due, which the caller then takes with step().
    bool advance(Millis elapsed) {
        wait_ -= elapsed;
        return !game.isOver() && wait_ <= Millis::zero();
    }

    void step() {
        game.step();
        restartClock();
    }

    /// Gives the player a whole step from now.
    void restartClock() { wait_ = game.isOver() ? kEnding : game.stepTime(); }

    Millis timeSinceEnd() const { return game.isOver() ? kEnding - wait_ : Millis::zero(); }
    /// Whether the game is over and its end has been shown.
    bool hasEnded() const { return game.isOver() && wait_ <= Millis::zero(); }
    bool showsSnake() const {
        return game.state() != Game::State::Dead || timeSinceEnd() / kBlinkPeriod % 2 == 1;
    }

    friend bool operator==(const Match&, const Match&) = default;

    Game game;
    Ranking ranking;
    /// The place that the finished game took in the top scores, from 0.
    std::optional<std::uint8_t> place;
    /// The checksum of its record, once it has been a paused game.
    std::optional<std::uint32_t> storedAs;

private:
    Millis wait_{};
};

} // namespace brick::snake
