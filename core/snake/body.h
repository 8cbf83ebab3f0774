#pragma once

#include "core/pack/grid.h"

namespace brick::snake {

/// The cells that the snake covers, and their order.
class Body {
public:
    struct Segment {
        Cell cell;
        /// The way the snake went into this cell, and out of it. The head's two are equal, as are the tail's.
        Direction in;
        Direction out;
        bool isFat;
        /// 0 at the tail.
        int number;
    };

    /// A snake of one cell.
    constexpr Body(Cell cell, Direction facing) : head_(cell), tail_(cell) {
        cells_.insert(cell);
        onward_[cell.index] = facing;
    }

    constexpr Cell head() const { return head_; }
    constexpr Cell tail() const { return tail_; }
    constexpr int length() const { return length_; }
    constexpr const CellSet& cells() const { return cells_; }
    constexpr bool covers(Cell cell) const { return cells_.contains(cell); }
    /// The direction of the last move.
    constexpr Direction facing() const { return onward_[head_.index]; }
    /// The next cell towards the head, from a covered cell other than the head.
    constexpr Cell after(Cell cell) const { return next_[cell.index]; }

    /// The caller has checked that the way is clear.
    constexpr void move(Direction direction, Cell to, bool grows) {
        onward_[head_.index] = direction;
        head_ = next_[head_.index] = to;
        if (grows) {
            ++length_;
        } else {
            cells_.erase(tail_);
            fat_.erase(tail_);
            tail_ = after(tail_);
        }
        cells_.insert(head_);
        onward_[head_.index] = direction;
    }

    /// Into the adjoining cell.
    constexpr void growTowards(Direction direction) {
        move(direction, wrappedNeighbour(head_, direction), true);
    }

    /// Leaves a bulge in the head's cell until the tail has passed it.
    constexpr void swallow() { fat_.insert(head_); }

    /// Visits the segments from tail to head.
    template <class Visit>
    constexpr void forEach(Visit&& visit) const {
        Cell cell = tail_;
        Direction in = onward_[cell.index];
        for (int number = 0; number < length_; ++number) {
            const Direction out = onward_[cell.index];
            visit(Segment{cell, in, out, fat_.contains(cell), number});
            cell = after(cell);
            in = out;
        }
    }

    friend constexpr bool operator==(const Body& a, const Body& b) {
        bool isSame = a.head_ == b.head_ && a.cells_ == b.cells_ && a.fat_ == b.fat_;
        a.cells_.forEach(
            [&](Cell cell) { isSame = isSame && a.onward_[cell.index] == b.onward_[cell.index]; });
        return isSame;
    }

private:
    CellSet cells_;
    CellSet fat_;
    std::array<Direction, kCellCount> onward_{};
    /// Through a portal, it is not the adjoining cell.
    std::array<Cell, kCellCount> next_{};
    Cell head_;
    Cell tail_;
    std::uint8_t length_ = 1;
};

} // namespace brick::snake
