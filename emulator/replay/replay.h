#pragma once

#include "core/pack/pack_view.h"
#include "core/snake/game.h"

#include <QList>
#include <QString>

namespace brick::replay {

/// What a game was played with. A replay holds the maze and the rules, so only the look depends on the pack.
struct Origin {
    QString pack;
    std::uint32_t packChecksum = 0;
    QString mode;
    QString maze;

    friend bool operator==(const Origin&, const Origin&) = default;
};

/// A game as its start and its turns. The rules are deterministic, so any moment of it can be played out
/// again.
class Replay {
public:
    /// Fifty hours at the fastest level.
    static constexpr int kMostSteps = 2'000'000;

    struct Turn {
        /// How many steps came before it.
        int step;
        Direction direction;

        friend bool operator==(Turn, Turn) = default;
    };

    explicit Replay(const snake::Game& start = snake::Game(), Origin from = {});

    const snake::Game& start() const { return start_; }
    const snake::Game& end() const { return end_; }
    const QList<Turn>& turns() const { return turns_; }
    int steps() const { return end_.steps() - start_.steps(); }

    /// Adds a step, unless the game is over.
    void step(Direction direction);
    /// The replay up to step `steps`.
    Replay until(int steps) const;
    snake::Game gameAt(int steps) const;
    /// Takes `game`, which is at some step of this replay, to the next.
    void advance(snake::Game& game) const;
    /// Whether `game` is one of its moments.
    bool passesThrough(const snake::Game& game) const;

    friend bool operator==(const Replay&, const Replay&) = default;

    Origin origin;

private:
    snake::Game start_;
    snake::Game end_;
    QList<Turn> turns_;
};

Origin originOf(const snake::Game& game, const PackView& pack);

} // namespace brick::replay
