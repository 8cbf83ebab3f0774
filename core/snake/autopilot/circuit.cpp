#include "core/snake/autopilot/circuit.h"

namespace brick::autopilot {

Circuit::Circuit(const Path& route, Cell head, const Board& board) : size_(route.size()) {
    const int first = int(std::find(route.begin(), route.end(), head) - route.begin());
    for (int place = 0; place < size_; ++place) {
        const Cell cell = route[(first + place) % size_];
        put(place, cell);
        for (const Direction direction : kDirections)
            exits_[cell.index] |= board.step(cell, direction) ? 1 << int(direction) : 0;
        directionFrom_[cell.index] = directionBetween(cell, route[(first + place + 1) % size_]);
    }
}

Path Circuit::route() const {
    Path cells;
    for (int place = 0; place < size_; ++place)
        cells.append(at(place));
    return cells;
}

void Circuit::put(int place, Cell cell) {
    ringIndex_[cell.index] = std::uint8_t(head_ + place);
    ring_[ringIndex_[cell.index]] = cell;
}

void Circuit::advance() {
    put(size_, at(0));
    ++head_;
}

void Circuit::reroute(Cut first, Cut second) {
    for (const Cut cut : {first, second}) {
        const Cell near = at(cut.near);
        const Cell far = at(cut.far);
        directionFrom_[near.index] = directionBetween(near, wrappedNeighbour(far, directionFrom_[far.index]));
        directionFrom_[far.index] = opposite(directionFrom_[near.index]);
    }
    std::array<Cell, kCellCount> moved;
    int count = 0;
    for (const Cut part :
         {Cut{first.far, second.far}, Cut{second.near, first.far}, Cut{first.near, second.near}})
        for (int place = part.near + 1; place <= part.far; ++place)
            moved[count++] = at(place);
    for (int index = 0; index < count; ++index)
        put(first.near + 1 + index, moved[index]);
}

} // namespace brick::autopilot
