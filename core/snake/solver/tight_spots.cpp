#include "core/snake/solver/tight_spots.h"

#include "core/snake/solver/distances.h"

#include <deque>
#include <unordered_map>
#include <utility>

namespace brick::solver {
namespace {

/// A shorter snake can go wherever a longer one can, and has far fewer ways to lie.
constexpr int kLongestSnake = 7;
constexpr std::size_t kMostShapes = 150'000;

snake::Position easierStart(const snake::Game& start) {
    Maze maze = start.setup().maze;
    Rules rules = start.rules();
    rules.startLength = std::min<int>(rules.startLength, kLongestSnake);
    snake::Position position = snake::Position::atStart(maze, rules);
    start.setup().maze.tiles.forEach([&](Cell cell, Tile tile) {
        if (isFloor(tile) || isShutter(tile) || tile == Tile::Door)
            maze.put(cell, Tile::Floor);
    });
    return {.board = Board(maze, rules.edges),
            .body = position.body,
            .growth = position.growth,
            .isExitOpen = true};
}

/// A byte for each cell, and one for the way that the head faces.
std::uint64_t shapeOf(const snake::Body& body) {
    std::uint64_t shape = 1 + int(body.facing());
    body.forEach([&](const snake::Body::Segment& segment) { shape = shape << 8 | segment.cell.index; });
    return shape;
}

} // namespace

CellSet findTightSpots(const snake::Game& start, const CellSet& cells, const Budget& budget) {
    if (!start.hasExit())
        return {};
    struct Node {
        Cell head;
        std::vector<int> sources{};
        bool leadsOut = false;
    };
    std::deque<snake::Position> waiting{easierStart(start)};
    std::vector<Node> nodes{{start.body().head()}};
    std::unordered_map<std::uint64_t, int> numbers{{shapeOf(waiting.front().body), 0}};
    std::vector<int> leadingOut;
    for (int number = 0; !waiting.empty(); ++number, waiting.pop_front()) {
        if (nodes.size() > kMostShapes || budget.isSpent())
            return {};
        const snake::Position& from = waiting.front();
        if (from.board.tileAt(from.body.head()) == Tile::Exit) {
            leadingOut.push_back(number);
            continue;
        }
        for (const Direction way : kDirections) {
            if (!(canReverse(start.rules(), from.body.length()) ? from.cellAhead(way).has_value()
                                                                : from.canTurnTo(way)))
                continue;
            snake::Position next = from;
            next.move(way);
            const auto [known, isNew] = numbers.try_emplace(shapeOf(next.body), int(nodes.size()));
            if (isNew) {
                nodes.push_back({next.body.head()});
                waiting.push_back(next);
            }
            nodes[known->second].sources.push_back(number);
        }
    }

    CellSet tight = cells;
    while (!leadingOut.empty()) {
        Node& node = nodes[leadingOut.back()];
        leadingOut.pop_back();
        if (!std::exchange(node.leadsOut, true)) {
            tight.erase(node.head);
            leadingOut.insert(leadingOut.end(), node.sources.begin(), node.sources.end());
        }
    }
    return tight;
}

} // namespace brick::solver
