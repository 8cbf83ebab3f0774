#include "core/snake/solver/puzzle_generator.h"

#include "core/snake/solver/autoplay.h"

#include <random>

namespace brick::solver {
namespace {

class Draft {
public:
    Draft(std::uint32_t seed, int difficulty) : dice_(seed) {
        const int rooms = std::min(2 + (difficulty + roll(3)) / 4, 4);
        for (int room = 0; room < rooms; ++room) {
            const int left = room * (kBoardWidth - 1) / rooms + 1;
            rooms_.push_back({left, 1, (room + 1) * (kBoardWidth - 1) / rooms - left, kBoardHeight - 2});
        }
        for (int index = 0; index < kCellCount; ++index) {
            const Cell cell = Cell::number(index);
            if (std::ranges::none_of(rooms_, [&](Rect room) { return room.contains(cell.point()); }))
                maze.putWall(cell);
        }
        maze.start = Cell::at(2, 2 + roll(kBoardHeight - 4));
        for (int x = 1; x <= 4; ++x)
            keptClear_.insert(Cell::at(x, maze.start.y()));
        for (int room = 0; room + 1 < rooms; ++room)
            join(room, difficulty);
        maze.put(Cell::at(kBoardWidth - 1, gateRow(kBoardWidth - 1)), Tile::Exit);
        for (int left = difficulty + roll(3); left > 0; --left)
            maze.putWall(freeCellIn(anyRoom()));
        for (int left = 1 + difficulty + roll(2); left > 0; --left)
            maze.put(freeCellIn(anyRoom()), Tile::Food);
        for (int left = (difficulty - 2 + roll(2)) / 3; left > 0; --left)
            maze.put(freeCellIn(rooms_[1 + roll(rooms - 1)]),
                     roll(2) == 0 ? Tile::PatrollerAcross : Tile::PatrollerDown);
    }

    Maze maze;

private:
    // The engine's numbers are the same everywhere; the standard distributions' are not.
    int roll(int sides) { return int(dice_() % sides); }
    Rect anyRoom() { return rooms_[roll(int(rooms_.size()))]; }

    Cell freeCellIn(Rect room) {
        // The rooms have several times as many cells as there are things to place.
        for (;; room = anyRoom()) {
            for (int tries = 0; tries < room.width * room.height; ++tries) {
                const int x = room.x + roll(room.width);
                const Cell cell = Cell::at(x, room.y + roll(room.height));
                if (!keptClear_.contains(cell) && !maze.walls.contains(cell) &&
                    maze.tiles[cell] == Tile::Floor)
                    return cell;
            }
        }
    }

    /// A row for a gap in the wall at `x`, with the cells on both sides kept clear.
    int gateRow(int x) {
        const int y = 1 + roll(kBoardHeight - 2);
        keptClear_.insert(Cell::at(x - 1, y));
        keptClear_.insert(Cell::at(std::min(x + 1, kBoardWidth - 1), y));
        return y;
    }

    void join(int room, int difficulty) {
        const int x = rooms_[room].right() + 1;
        const Cell gate = Cell::at(x, gateRow(x));
        switch (roll(std::min(1 + difficulty, 5))) {
        case 0:
            return maze.put(gate, Tile::Floor);
        case 1:
            maze.put(gate, Tile::Door);
            // Every door needs every key.
            return maze.put(freeCellIn(rooms_.front()), Tile::Key);
        case 2:
            return maze.put(gate, Tile::OneWayRight);
        case 3:
            maze.put(freeCellIn(rooms_[room]), kPortals[room]);
            return maze.put(freeCellIn(rooms_[room + 1]), kPortals[room]);
        default:
            return maze.put(gate, roll(2) == 0 ? Tile::ShutterX : Tile::ShutterY);
        }
    }

    std::mt19937 dice_;
    std::vector<Rect> rooms_;
    CellSet keptClear_;
};

} // namespace

Maze draftPuzzle(std::uint32_t seed, int difficulty) {
    return Draft(seed, std::clamp(difficulty, 1, kHardest)).maze;
}

std::optional<Maze> generatePuzzle(std::uint32_t seed, int difficulty, const Rules& rules, int level,
                                   const Budget& budget) {
    constexpr int kMostDrafts = 60;
    std::optional<Maze> best;
    int leastMiss = kHardest;
    int size = difficulty;
    for (int draft = 0; draft < kMostDrafts && leastMiss > 0 && !budget.isSpent(); ++draft) {
        const Maze maze = draftPuzzle(seedOfGame(seed, draft), size);
        // The next draft is cheaper than a hard proof.
        const Solution solution = solve({.rules = rules, .maze = maze, .level = std::uint8_t(level)},
                                        Budget(kSolveTime / 10, [&] { return budget.isSpent(); }));
        if (!solution.isSolved())
            continue;
        if (const int miss = std::abs(solution.difficulty - difficulty); miss < leastMiss) {
            leastMiss = miss;
            best = maze;
        }
        size = std::clamp(size + (solution.difficulty < difficulty ? 1 : -1), 1, kHardest);
    }
    return best;
}

} // namespace brick::solver
