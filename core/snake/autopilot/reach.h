#pragma once

#include "core/snake/autopilot/path.h"
#include "core/snake/game.h"

namespace brick::autopilot {

using snake::Position;

/// For each cell, the first step on which the body lets the head enter it.
using OpeningSteps = std::array<std::uint8_t, kCellCount>;

/// If the tail stays where it is for `growth` steps. The head's own cell never opens.
OpeningSteps openingSteps(const snake::Body& body, int growth);

/// Where the head can get to, and how soon, allowing for the cells that the tail leaves meanwhile.
class Reach {
public:
    static constexpr int kUnreachable = 255;

    /// It looks no further once it has found a way out and every cell of `goals`.
    explicit Reach(const Position& position, const CellSet& goals = {});

    /// kUnreachable for a goal out of reach.
    int stepsTo(Cell cell) const { return steps_[cell.index]; }
    /// The number of cells in reach. The count is complete only if there is no way out.
    int cellCount() const { return cellCount_; }
    /// Whether the head can get on to the body's trail, which it can then follow for ever.
    bool hasWayOut() const { return hasWayOut_; }
    /// A shortest way to the head from `cell`, which must be in reach. The head's own cell is left out.
    /// It is only for mazes of walls alone.
    Path pathBackFrom(Cell cell) const;

private:
    Board board_;
    std::array<std::uint8_t, kCellCount> steps_;
    std::uint8_t cellCount_ = 0;
    bool hasWayOut_ = false;
};

/// The cells that bring a win nearer: keys, and food until the exit opens.
CellSet targetsOf(const snake::Game& game);
/// The cells of the food and the bonus.
CellSet mealsOf(const snake::Game& game);

} // namespace brick::autopilot
