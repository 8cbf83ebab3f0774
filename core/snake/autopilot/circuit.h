#pragma once

#include "core/pack/board.h"
#include "core/snake/autopilot/path.h"
#include "core/snake/dice.h"

namespace brick::autopilot {

/// A route with the snake lying unbroken along it. The part ahead of the head can be rerouted to bring the
/// food nearer. It still covers every free cell before it comes to the tail, so no run of meals can be fatal.
///
/// Places count steps from the head, and link `i` leads from place `i` to the next.
class Circuit {
public:
    /// `head` must be on `route`.
    Circuit(const Path& route, Cell head, const Board& board);

    int size() const { return size_; }
    Direction nextDirection() const { return directionFrom_[at(0).index]; }
    int stepsTo(Cell cell) const { return std::uint8_t(ringIndex_[cell.index] - head_); }
    /// From the head.
    Path route() const;

    /// Moves the head one place on.
    void advance();

    /// Reroutes until `food` can come no nearer. `vacant` is the number of cells between head and tail.
    void shorten(Cell food, int vacant);
    /// Reroutes at random, after which shorten() may find more to save. False if it found no way to.
    bool shake(Cell food, int vacant, snake::Dice& dice);
    /// Whether the link that the tail has just left makes a new Cut possible.
    bool hasNewCut(int vacant) const;

    friend bool operator==(const Circuit&, const Circuit&) = default;

private:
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

    Cell at(int place) const { return ring_[std::uint8_t(head_ + place)]; }
    void put(int place, Cell cell);
    /// The link beside `link` on its left or right that makes a Cut with it, or else kNoLink.
    int partnerOf(int link, bool isOnRight, int vacant) const;
    std::optional<Cut> cutAcross(Cut cut, int vacant, snake::Dice& dice) const;
    bool shortenOnce(int food, int vacant);
    void reroute(Cut first, Cut second);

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
