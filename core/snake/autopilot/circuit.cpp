#include "core/snake/autopilot/circuit.h"

#include <span>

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

// This and shortenOnce() take most of the player's time. A processor would mispredict their branches, so they
// multiply by conditions instead: the last line is `isPartner ? place : kNoLink`.
inline int Circuit::partnerOf(int link, bool isOnRight, int vacant) const {
    const Cell from = at(link);
    const Direction direction = directionFrom_[from.index];
    const Direction side = isOnRight ? clockwise(direction) : anticlockwise(direction);
    const Cell beside = wrappedNeighbour(wrappedNeighbour(from, direction), side);
    const int place = stepsTo(beside);
    const int isPartner = (exits_[beside.index] >> int(opposite(side)) & 1) &
                          int(directionFrom_[beside.index] == opposite(direction)) & int(place <= vacant);
    return (place + 1) * isPartner + kNoLink;
}

bool Circuit::hasNewCut(int vacant) const {
    return partnerOf(vacant, false, vacant) != kNoLink || partnerOf(vacant, true, vacant) != kNoLink;
}

// The two cuts' four links divide the route into A B C D E, and it becomes A D C B E.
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

bool Circuit::shortenOnce(int food, int vacant) {
    // Both cuts must start before the food, and the second must end after it.
    std::array<Cut, kCellCount + 1> firsts;
    std::array<Cut, kCellCount + 1> seconds;
    int firstCount = 0;
    int secondCount = 0;
    for (int link = 0; link < food; ++link) {
        for (const bool isOnRight : {false, true}) {
            const int partner = partnerOf(link, isOnRight, vacant);
            firsts[firstCount] = seconds[secondCount] = {std::uint8_t(link), std::uint8_t(partner)};
            firstCount += partner > link ? 1 : 0;
            secondCount += partner >= food ? 1 : 0;
        }
    }

    int bestSaving = 0;
    std::array<Cut, 2> best{};
    for (const Cut second : std::span(seconds).first(secondCount)) {
        for (const Cut first : std::span(firsts).first(firstCount)) {
            // The food is in part C or D, which reroute() brings forward.
            const int saving = first.far - first.near - int(food <= first.far) * (second.far - second.near);
            if (saving * int(first.crosses(second)) > bestSaving) {
                bestSaving = saving;
                best = {first, second};
            }
        }
    }
    if (bestSaving > 0)
        reroute(best[0], best[1]);
    return bestSaving > 0;
}

void Circuit::shorten(Cell food, int vacant) {
    while (shortenOnce(stepsTo(food), vacant)) {
    }
}

std::optional<Circuit::Cut> Circuit::cutAcross(Cut cut, int vacant, snake::Dice& dice) const {
    const int inside = cut.far - cut.near - 1;
    int link = cut.near + 1 + dice.roll(inside);
    for (int tried = 0; tried < inside; ++tried) {
        for (const bool isOnRight : {false, true}) {
            const int partner = partnerOf(link, isOnRight, vacant);
            if (partner > cut.far)
                return Cut{std::uint8_t(link), std::uint8_t(partner)};
            if (partner != kNoLink && partner < cut.near)
                return Cut{std::uint8_t(partner), std::uint8_t(link)};
        }
        link = link + 1 < cut.far ? link + 1 : cut.near + 1;
    }
    return std::nullopt;
}

bool Circuit::shake(Cell food, int vacant, snake::Dice& dice) {
    constexpr int kTries = 8;
    for (int attempt = 0; attempt < kTries; ++attempt) {
        const int pick = dice.roll(2 * stepsTo(food));
        const int link = pick / 2;
        const int partner = partnerOf(link, pick % 2 == 0, vacant);
        if (partner == kNoLink)
            continue;
        const Cut cut{std::uint8_t(std::min(link, partner)), std::uint8_t(std::max(link, partner))};
        if (const auto other = cutAcross(cut, vacant, dice)) {
            cut.crosses(*other) ? reroute(cut, *other) : reroute(*other, cut);
            return true;
        }
    }
    return false;
}

} // namespace brick::autopilot
