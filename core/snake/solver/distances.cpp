#include "core/snake/solver/distances.h"

namespace brick::solver {

Distances::Distances(const snake::Game& game, Doors doors) {
    const Board& board = game.board();
    board.cells().forEach([&](Cell from) {
        if (board.tileAt(from) == Tile::Exit)
            return;
        const bool reverses = canReverse(game.rules(), game.rules().startLength) ||
                              (from == game.body().head() && canReverse(game.rules(), game.body().length()));
        for (const Direction way : kDirections) {
            const auto to = board.step(from, way);
            if (!to || (doors == Doors::Shut && board.tileAt(*to) == Tile::Door))
                continue;
            for (const Direction heading : kDirections)
                if (reverses || way != opposite(heading))
                    sources_[placeOf(*to, way)].push_back(std::int16_t(placeOf(from, heading)));
        }
    });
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
