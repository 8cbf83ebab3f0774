#include "core/snake/position.h"

namespace brick::snake {

Position Position::atStart(const Maze& maze, const Rules& rules) {
    const Board board(maze, rules.edges);
    Cell tail = maze.start;
    int length = 1;
    for (; length < rules.startLength; ++length) {
        const auto behind = board.step(tail, opposite(maze.heading));
        if (!behind || *behind == maze.start)
            break;
        tail = *behind;
    }
    Body body(tail, maze.heading);
    while (body.length() < length)
        body.move(maze.heading, true);
    return {board, body, std::uint16_t(rules.startLength - length)};
}

bool Position::isValid() const {
    bool isLegal = true;
    body.forEach([&](const Body::Segment& segment) {
        isLegal = isLegal && board.cells().contains(segment.cell) &&
                  (segment.cell == body.head() || board.step(segment.cell, segment.out));
    });
    return isLegal;
}

} // namespace brick::snake
