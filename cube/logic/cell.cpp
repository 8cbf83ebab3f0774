#include "cube/logic/cell.h"

namespace brick {
namespace cube {
namespace {

uint8_t gap(uint8_t a, uint8_t b) {
    return a < b ? b - a : a - b;
}

} // namespace

Cell neighbour(Cell cell, Direction direction) {
    // Each axis has two directions, and two bits of a Cell.
    const uint8_t stride = 1 << (uint8_t(direction) / 2 * 2);
    const uint8_t farWall = (kSide - 1) * stride;
    const uint8_t place = cell & farWall;
    if (uint8_t(direction) % 2 == 0)
        return place == farWall ? kNoCell : cell + stride;
    return place == 0 ? kNoCell : cell - stride;
}

uint8_t distance(Cell from, Cell to) {
    return gap(xOf(from), xOf(to)) + gap(yOf(from), yOf(to)) + gap(zOf(from), zOf(to));
}

} // namespace cube
} // namespace brick
