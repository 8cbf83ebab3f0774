#pragma once

#include "core/snake/game.h"

#include <memory>
#include <vector>

namespace brick::solver {

/// The fewest moves between places on a board, if the body, the shutters and the patrollers were never in
/// the way. So what is out of reach here is out of reach in the game.
class Distances {
public:
    static constexpr int kFar = 10'000;
    enum class Doors : std::uint8_t { Shut, Open };

    /// It knows the places that can be reached from where `game` is.
    Distances(const snake::Game& game, Doors doors);

    /// From a head in `from` that faces `heading`; kFar if there is no way.
    int between(Cell from, Direction heading, Cell to) const { return tableFor(to)[placeOf(from, heading)]; }
    /// With the best of the headings with which `from` can be entered.
    int between(Cell from, Cell to) const;

private:
    static constexpr int kPlaces = 4 * kCellCount;
    using Table = std::array<std::int16_t, kPlaces>;

    static int placeOf(Cell cell, Direction heading) { return 4 * cell.index + int(heading); }
    const Table& tableFor(Cell to) const;

    /// For each cell and heading, those from which one move leads to it.
    std::array<std::vector<std::int16_t>, kPlaces> sources_;
    /// Filled as they are asked for.
    mutable std::array<std::unique_ptr<Table>, kCellCount> tables_;
};

/// No key asks for a reversal, but a blocked try to one side turns the snake without moving it. After that,
/// a snake that is too short to be in its own way can go back.
inline bool canReverse(const Rules& rules, int length) {
    return rules.graceMs > 0 && length <= 2;
}

} // namespace brick::solver
