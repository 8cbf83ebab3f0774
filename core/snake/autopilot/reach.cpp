#include "core/snake/autopilot/reach.h"

namespace brick::autopilot {

namespace {

/// Shutters and patrollers that are further off will have moved by then.
bool isBarred(const Position& position, Cell cell, int arrival) {
    constexpr int kMovesForeseen = 4;
    if (isShutter(position.board.tileAt(cell)))
        return arrival <= kMovesForeseen && position.isShut(cell, arrival - 1);
    return position.isShut(cell) || (arrival <= 2 && position.patrols.cells().contains(cell));
}

} // namespace

OpeningSteps openingSteps(const snake::Body& body, int growth) {
    OpeningSteps opensAt{};
    int step = growth;
    for (Cell cell = body.tail(); cell != body.head(); cell = body.after(cell))
        opensAt[cell.index] = std::min(++step, Reach::kUnreachable);
    opensAt[body.head().index] = Reach::kUnreachable;
    return opensAt;
}

// The firmware is built for size, and would make a call for each cell.
[[gnu::flatten]] Reach::Reach(const Position& position, const CellSet& goals) : board_(position.board) {
    const snake::Body& body = position.body;
    // A cell that has been reached is closed for good.
    OpeningSteps opensAt = openingSteps(body, position.growth);

    steps_.fill(kUnreachable);
    steps_[body.head().index] = 0;
    hasWayOut_ = body.length() == 1;
    std::array<Cell, kCellCount> queue{body.head()};
    int queued = 1;
    int goalsLeft = goals.size();
    for (int next = 0; next < queued && (goalsLeft > 0 || !hasWayOut_); ++next) {
        const Cell from = queue[next];
        goalsLeft -= goals.contains(from) ? 1 : 0;
        const int arrival = steps_[from.index] + 1;
        for (const Direction direction : kDirections) {
            const auto to = board_.step(from, direction);
            if (!to || opensAt[to->index] > arrival || (next == 0 && direction == opposite(body.facing())))
                continue;
            if (board_.hasTiles() && isBarred(position, *to, arrival))
                continue;
            hasWayOut_ |= opensAt[to->index] > 0;
            opensAt[to->index] = kUnreachable;
            steps_[to->index] = arrival;
            queue[queued++] = *to;
        }
    }
    cellCount_ = queued - 1;
}

Path Reach::pathBackFrom(Cell cell) const {
    Path way;
    for (int left = stepsTo(cell); left > 0; --left) {
        way.append(cell);
        for (const Direction direction : kDirections) {
            if (const auto from = board_.step(cell, direction); from && stepsTo(*from) == left - 1) {
                cell = *from;
                break;
            }
        }
    }
    return way;
}

CellSet targetsOf(const snake::Game& game) {
    const Position& position = game.position();
    if (position.isExitOpen)
        return position.keys | game.setup().maze.tiles.cellsOf(Tile::Exit);
    CellSet cells = position.keys | position.placedFood;
    if (const auto food = game.food())
        cells.insert(*food);
    return cells;
}

CellSet mealsOf(const snake::Game& game) {
    CellSet cells;
    if (const auto food = game.food())
        cells.insert(*food);
    if (const auto& bonus = game.bonus())
        for (int offset = 0; offset < bonus->width; ++offset)
            cells.insert(Cell::number(bonus->cell.index + offset));
    return cells;
}

} // namespace brick::autopilot
