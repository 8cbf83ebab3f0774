#pragma once

#include "core/snake/autopilot/path.h"
#include "core/snake/game.h"

namespace brick::autopilot {

using snake::Position;

/// Where the head can get to, and how soon, as the tail draws out of its way.
class Outlook {
public:
    static constexpr int kNever = 255;

    /// It looks no further once it has found a way out and every cell of `goals`.
    explicit Outlook(const Position& position, const CellSet& goals = {});

    /// kNever for a goal out of reach.
    int stepsTo(Cell cell) const { return steps_[cell.index]; }
    /// The number of cells in reach, where there is no way out.
    int room() const { return room_; }
    /// Whether the head can get on to the body's trail, which it can then follow for ever.
    bool hasWayOut() const { return hasWayOut_; }
    /// A shortest way to the head from `cell`, which must be in reach. The head's own cell is left out.
    Path wayBackFrom(Cell cell) const;

private:
    Board board_;
    std::array<std::uint8_t, kCellCount> steps_;
    std::uint8_t room_ = 0;
    bool hasWayOut_ = false;
};

/// The cells of the food and the bonus.
CellSet mealsOf(const snake::Game& game);

} // namespace brick::autopilot
