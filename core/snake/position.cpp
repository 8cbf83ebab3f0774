#include "core/snake/position.h"

namespace brick::snake {

Position Position::atStart(const Maze& maze, const Rules& rules) {
    const Board board(maze, rules.edges);
    Cell tail = maze.start;
    int length = 1;
    for (; length < rules.startLength; ++length) {
        const auto behind = board.adjoining(tail, opposite(maze.heading));
        if (!behind || *behind == maze.start || maze.walls.contains(*behind) ||
            maze.tiles[*behind] != Tile::Floor)
            break;
        tail = *behind;
    }
    Body body(tail, maze.heading);
    while (body.length() < length)
        body.growTowards(maze.heading);
    Position position{.board = board,
                      .body = body,
                      .growth = std::uint16_t(rules.startLength - length),
                      .shutterMoves = rules.shutterMoves};
    if (board.hasTiles()) {
        position.placedFood = maze.tiles.cellsOf(Tile::Food);
        position.keys = maze.tiles.cellsOf(Tile::Key);
        position.patrols = Patrols(maze.tiles);
    }
    return position;
}

bool Position::isValid() const {
    bool isLegal = true;
    body.forEach([&](const Body::Segment& segment) {
        isLegal = isLegal && board.cells().contains(segment.cell) &&
                  (segment.cell == body.head() ||
                   board.step(segment.cell, segment.out) == body.after(segment.cell));
    });
    const CellSet lying = placedFood | keys;
    return isLegal && lying - body.cells() == lying && (patrols.cells() - emptyFloor()).isEmpty() &&
           patrols.cells().size() == int(patrols.all().size());
}

} // namespace brick::snake
