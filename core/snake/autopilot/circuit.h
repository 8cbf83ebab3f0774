#pragma once

#include "core/pack/board.h"
#include "core/snake/autopilot/path.h"

namespace brick::autopilot {

/// A route that the head goes round, and that can be changed into another route.
///
/// Places count steps from the head, and link `i` leads from place `i` to the next.
class Circuit {
public:
    /// Two links that run opposite ways along the sides of a square. Turning them to its other two sides
    /// splits off the places between as a loop, which a second cut, with one link in that loop, joins back.
    struct Cut {
        std::uint8_t near;
        std::uint8_t far;

        /// Whether the two interleave. It uses & to avoid branches, as partnerOf() does.
        bool crosses(Cut later) const {
            return (int(near < later.near) & int(later.near < far) & int(far < later.far)) != 0;
        }
    };

    static constexpr int kNoLink = -1;

    /// `head` must be on `route`.
    Circuit(const Path& route, Cell head, const Board& board);

    int size() const { return size_; }
    Cell at(int place) const { return ring_[std::uint8_t(head_ + place)]; }
    int stepsTo(Cell cell) const { return std::uint8_t(ringIndex_[cell.index] - head_); }
    Direction nextDirection() const { return directionFrom_[at(0).index]; }
    /// From the head.
    Path route() const;

    /// Moves the head one place on.
    void advance();

    /// The link beside `link` on its left or right that makes a Cut with it. kNoLink if there is none up to
    /// `lastLink`.
    int partnerOf(int link, bool isOnRight, int lastLink) const {
        const Cell from = at(link);
        const Direction direction = directionFrom_[from.index];
        const Direction side = isOnRight ? clockwise(direction) : anticlockwise(direction);
        const Cell beside = wrappedNeighbour(wrappedNeighbour(from, direction), side);
        const int place = stepsTo(beside);
        // This takes most of the player's time, and a processor would mispredict its branches. The last line
        // is `isPartner ? place : kNoLink`.
        const int isPartner = (exits_[beside.index] >> int(opposite(side)) & 1) &
                              int(directionFrom_[beside.index] == opposite(direction)) &
                              int(place <= lastLink);
        return (place + 1) * isPartner + kNoLink;
    }

    /// `first` must cross `second`. Their four links divide the route into A B C D E, and it becomes
    /// A D C B E.
    void reroute(Cut first, Cut second);

    friend bool operator==(const Circuit&, const Circuit&) = default;

private:
    void put(int place, Cell cell);

    /// A ring buffer of the route's cells. It has 256 slots so that a byte index wraps by overflowing.
    std::array<Cell, 256> ring_{};
    std::array<std::uint8_t, kCellCount> ringIndex_{};
    std::array<Direction, kCellCount> directionFrom_{};
    /// A bit for each direction in which the board allows a step; none for a cell that is off the route.
    std::array<std::uint8_t, kCellCount> exits_{};
    std::uint8_t head_ = 0;
    std::uint8_t size_;
};

} // namespace brick::autopilot
