#pragma once

#include "core/snake/game.h"

namespace brick::autopilot {

/// A game without its dice, in which to try moves. Unlike a copy of the game, it cannot give away where the
/// next food will be.
struct Position {
    explicit Position(const snake::Game& game)
        : arena(game.arena()), body(game.body()), growth(game.growth()), edges(game.rules().edges) {}

    /// None if the way is blocked, or is a reversal, which no key can ask for.
    std::optional<Cell> cellAhead(Direction direction) const {
        const auto cell = neighbour(body.head(), direction, edges);
        const bool isClear = cell && direction != opposite(body.facing()) && arena.contains(*cell) &&
                             (!body.covers(*cell) || (*cell == body.tail() && growth == 0));
        return isClear ? cell : std::nullopt;
    }

    void move(Direction direction) {
        body.move(direction, growth > 0);
        growth -= growth > 0 ? 1 : 0;
    }

    CellSet arena;
    snake::Body body;
    int growth;
    Edges edges;
};

} // namespace brick::autopilot
