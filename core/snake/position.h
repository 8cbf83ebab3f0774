#pragma once

#include "core/pack/board.h"
#include "core/pack/rules.h"
#include "core/snake/body.h"
#include "core/snake/patrols.h"

namespace brick::snake {

/// The snake on its board. The game moves one. The autopilots and the solver try moves on copies, which
/// unlike a copy of the game cannot give away where the next food will be.
struct Position {
    /// The snake at the start. Where anything but empty floor cuts it short, the rest grows in on the first
    /// steps.
    static Position atStart(const Maze& maze, const Rules& rules);

    /// The cell that a step would enter; none if it would be blocked. The tail's cell is clear unless the
    /// snake is growing.
    std::optional<Cell> cellAhead(Direction direction) const {
        const auto cell = board.step(body.head(), direction);
        if (!cell || (board.hasTiles() && (isShut(*cell) || patrols.cells().contains(*cell))))
            return std::nullopt;
        return !body.covers(*cell) || (*cell == body.tail() && growth == 0) ? cell : std::nullopt;
    }

    /// Whether an exit, a door or a shutter blocks its cell, now or `later` moves from now.
    bool isShut(Cell cell, int later = 0) const {
        const Tile tile = board.tileAt(cell);
        if (isShutter(tile))
            return ((moves + later) / shutterMoves % 2 == 1) == (tile == Tile::ShutterX);
        return (tile == Tile::Door && !keys.isEmpty()) || (tile == Tile::Exit && !isExitOpen);
    }
    /// The moves until every shutter changes.
    int untilShuttersMove() const { return shutterMoves - moves % shutterMoves; }

    /// Whether the way is clear, and is no reversal, which no key can ask for.
    bool canTurnTo(Direction direction) const {
        return direction != opposite(body.facing()) && cellAhead(direction);
    }

    /// The way must be clear. It takes a key; eating, and moving the patrollers, are left to the game.
    void move(Direction direction) {
        body.move(direction, *board.step(body.head(), direction), growth > 0);
        keys.erase(body.head());
        moves += countsMoves ? 1 : 0;
        growth -= growth > 0 ? 1 : 0;
    }

    /// The floor with nothing on it, random food and the bonus aside.
    CellSet emptyFloor() const { return board.floor() - body.cells() - placedFood - keys; }
    /// Whether random food or a bonus may appear there.
    bool isVacant(Cell cell) const {
        return board.cells().contains(cell) && !body.covers(cell) && board.floor().contains(cell) &&
               !keys.contains(cell) && !patrols.cells().contains(cell);
    }
    bool fillsBoard() const { return body.length() == board.size(); }
    /// Whether the body lies along steps that the board allows, and no two things share a cell.
    bool isValid() const;

    friend bool operator==(const Position&, const Position&) = default;

    Board board;
    Body body;
    /// How many of the next steps will leave the tail where it is.
    std::uint16_t growth = 0;
    /// Only tiles and goals need the count, so only their games store it.
    bool countsMoves = false;
    /// Blocked tries are none.
    std::int32_t moves = 0;
    std::uint8_t shutterMoves = kDefaultShutterMoves;
    bool isExitOpen = false;
    /// Those that are left.
    CellSet placedFood{};
    CellSet keys{};
    Patrols patrols{};
};

} // namespace brick::snake
