#pragma once

#include "core/pack/board.h"
#include "core/pack/rules.h"
#include "core/snake/body.h"

namespace brick::snake {

/// The snake on its board. The game moves one. The autopilots and the solver try moves on copies, which
/// unlike a copy of the game cannot give away where the next food will be.
struct Position {
    /// The snake at the start. Where a wall or an edge cuts it short, the rest grows in on the first steps.
    static Position atStart(const Maze& maze, const Rules& rules);

    /// The cell that a step would enter; none if it would be blocked. The tail's cell is clear unless the
    /// snake is growing.
    std::optional<Cell> cellAhead(Direction direction) const {
        const auto cell = board.step(body.head(), direction);
        return cell && (!body.covers(*cell) || (*cell == body.tail() && growth == 0)) ? cell : std::nullopt;
    }

    /// Whether the way is clear, and is no reversal, which no key can ask for.
    bool canTurnTo(Direction direction) const {
        return direction != opposite(body.facing()) && cellAhead(direction);
    }

    /// The way must be clear.
    void move(Direction direction) {
        body.move(direction, growth > 0);
        growth -= growth > 0 ? 1 : 0;
    }

    bool isVacant(Cell cell) const { return board.cells().contains(cell) && !body.covers(cell); }
    bool fillsBoard() const { return body.length() == board.size(); }
    /// Whether the body lies along steps that the board allows.
    bool isValid() const;

    friend bool operator==(const Position&, const Position&) = default;

    Board board;
    Body body;
    /// How many of the next steps will leave the tail where it is.
    std::uint16_t growth = 0;
};

} // namespace brick::snake
