#pragma once

#include "cube/logic/game.h"

#include <QtGlobal>

namespace brick::cube {

/// Plays the games that a Show with the same seed would show, and counts how they end.
class Tally {
public:
    Tally(const Settings& settings, quint32 seed) : settings_(settings), game_(seed) {}

    void playGame();

    int games() const { return games_; }
    int won() const { return won_; }
    double meanLength() const { return double(lengths_) / games_; }
    double meanSeconds() const { return double(moves_) * settings_.framesPerMove * kFrameMs / 1000 / games_; }

private:
    Settings settings_;
    Game game_;
    int games_ = 0;
    int won_ = 0;
    qint64 lengths_ = 0;
    qint64 moves_ = 0;
};

} // namespace brick::cube
