#include "core/snake/solver/distances.h"

#include <bitset>

namespace brick::solver {

Distances::Distances(const snake::Game& game, Doors doors) {
    const Board& board = game.board();
    const Cell start = game.body().head();
    // Only from the start on, so that no cell seems to be entered by a way that the snake cannot come.
    std::vector<std::pair<Cell, Direction>> waiting{{start, game.body().facing()}};
    std::bitset<kPlaces> found;
    found.set(placeOf(start, game.body().facing()));
    while (!waiting.empty()) {
        const auto [from, heading] = waiting.back();
        waiting.pop_back();
        const bool reverses =
            canReverse(game.rules(), from == start ? game.body().length() : game.rules().startLength);
        for (const Direction way : kDirections) {
            const auto to = board.step(from, way);
            if (!to || (doors == Doors::Shut && board.tileAt(*to) == Tile::Door) ||
                (way == opposite(heading) && !reverses))
                continue;
            sources_[placeOf(*to, way)].push_back(std::int16_t(placeOf(from, heading)));
            if (!found[placeOf(*to, way)] && board.tileAt(*to) != Tile::Exit)
                waiting.emplace_back(*to, way);
            found.set(placeOf(*to, way));
        }
    }
}

int Distances::between(Cell from, Cell to) const {
    int fewest = kFar;
    for (const Direction heading : kDirections)
        if (!sources_[placeOf(from, heading)].empty())
            fewest = std::min(fewest, between(from, heading, to));
    return fewest;
}

const Distances::Table& Distances::tableFor(Cell to) const {
    std::unique_ptr<Table>& known = tables_[to.index];
    if (known)
        return *known;
    known = std::make_unique<Table>();
    Table& table = *known;
    table.fill(kFar);
    std::vector<int> queue;
    for (const Direction heading : kDirections)
        table[queue.emplace_back(placeOf(to, heading))] = 0;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const int source : sources_[queue[next]]) {
            if (table[source] == kFar) {
                table[source] = std::int16_t(table[queue[next]] + 1);
                queue.push_back(source);
            }
        }
    }
    return table;
}

} // namespace brick::solver
