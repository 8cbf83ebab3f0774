#pragma once

#include "core/pack/maze.h"

#include <span>

namespace brick::snake {

/// The patrollers of a maze, in the reading order of their starts.
class Patrols {
public:
    struct Patroller {
        Cell cell;
        Direction heading{};

        friend constexpr bool operator==(Patroller, Patroller) = default;
    };

    constexpr Patrols() = default;
    constexpr explicit Patrols(const Tiles& tiles) {
        tiles.forEach([this](Cell cell, Tile tile) {
            if (isPatroller(tile))
                add({cell, tile == Tile::PatrollerAcross ? Direction::Right : Direction::Down});
        });
    }

    constexpr std::span<const Patroller> all() const { return {all_.data(), count_}; }
    constexpr const CellSet& cells() const { return cells_; }

    constexpr void add(Patroller patroller) {
        all_[count_++] = patroller;
        cells_.insert(patroller.cell);
    }

    /// Each steps on if the next cell is in `empty` and holds no other, and otherwise turns round.
    constexpr void step(const CellSet& empty) {
        for (auto& [cell, heading] : std::span(all_.data(), count_)) {
            const auto next = neighbour(cell, heading);
            if (next && empty.contains(*next) && !cells_.contains(*next)) {
                cells_.erase(cell);
                cell = *next;
                cells_.insert(cell);
            } else {
                heading = opposite(heading);
            }
        }
    }

    friend constexpr bool operator==(const Patrols&, const Patrols&) = default;

private:
    std::array<Patroller, kCellCount> all_{};
    CellSet cells_;
    std::uint8_t count_ = 0;
};

} // namespace brick::snake
