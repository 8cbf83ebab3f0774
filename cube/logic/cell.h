#pragma once

// This folder is also built by avr-g++ 5.4: C++14, an int of 16 bits, and no C++ library.

#include <stdint.h>

namespace brick {
namespace cube {

constexpr uint8_t kSide = 4;
constexpr uint8_t kCellCount = kSide * kSide * kSide;

/// x + 4y + 16z, where z is up.
using Cell = uint8_t;
constexpr Cell kNoCell = 0xff;

enum class Direction : uint8_t { PlusX, MinusX, PlusY, MinusY, Up, Down };
constexpr uint8_t kDirectionCount = 6;

constexpr Cell cellAt(uint8_t x, uint8_t y, uint8_t z) {
    return x + kSide * (y + kSide * z);
}
constexpr uint8_t xOf(Cell cell) {
    return cell % kSide;
}
constexpr uint8_t yOf(Cell cell) {
    return cell / kSide % kSide;
}
constexpr uint8_t zOf(Cell cell) {
    return cell / (kSide * kSide);
}

/// kNoCell beyond a wall.
Cell neighbour(Cell cell, Direction direction);
/// In moves through an empty cube.
uint8_t distance(Cell from, Cell to);

} // namespace cube
} // namespace brick
