#pragma once

#include "core/pack/grid.h"

namespace brick::autopilot {

/// Cells in the order in which they are walked. A route is a path whose last cell adjoins its first.
class Path {
public:
    constexpr int size() const { return size_; }
    constexpr bool isEmpty() const { return size_ == 0; }
    constexpr bool isFull() const { return size_ == kCellCount; }
    constexpr Cell operator[](int index) const { return cells_[index]; }
    constexpr const Cell* begin() const { return cells_.data(); }
    constexpr const Cell* end() const { return cells_.data() + size_; }

    constexpr void append(Cell cell) { cells_[size_++] = cell; }
    constexpr Cell takeLast() { return cells_[--size_]; }

    constexpr Path reversed() const {
        Path other = *this;
        std::reverse(other.cells_.begin(), other.cells_.begin() + size_);
        return other;
    }

    friend constexpr bool operator==(const Path& a, const Path& b) {
        return std::equal(a.begin(), a.end(), b.begin(), b.end());
    }

private:
    std::array<Cell, kCellCount> cells_{};
    std::uint8_t size_ = 0;
};

/// The cells must adjoin, if only round an edge.
constexpr Direction directionBetween(Cell from, Cell to) {
    Direction direction = Direction::Right;
    while (direction != Direction::Up && wrappedNeighbour(from, direction) != to)
        direction = clockwise(direction);
    return direction;
}

} // namespace brick::autopilot
