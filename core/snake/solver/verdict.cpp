#include "core/snake/solver/verdict.h"

#include "core/snake/autopilot/circuit.h"

namespace brick::solver {
namespace {

/// The cells of each colour, if every link joins the two. The colours spread from the start, since
/// wrapping round an odd number of rows breaks the pattern of a chessboard.
std::optional<std::array<CellSet, 2>> coloursOf(const Links& links, Cell start) {
    std::array<CellSet, 2> colours;
    colours[0].insert(start);
    for (std::vector<Cell> waiting{start}; !waiting.empty();) {
        const Cell cell = waiting.back();
        waiting.pop_back();
        const int own = colours[0].contains(cell) ? 0 : 1;
        for (const Direction direction : kDirections) {
            const Link link{cell, direction};
            if (!links.isOpen(link) || colours[1 - own].contains(link.to()))
                continue;
            if (colours[own].contains(link.to()))
                return std::nullopt;
            colours[1 - own].insert(link.to());
            waiting.push_back(link.to());
        }
    }
    return colours;
}

Verdict impossible(Obstacle obstacle, const CellSet& marked) {
    return {.loop = Loop::Impossible, .obstacle = obstacle, .marked = marked};
}

/// The obstacles that need no search, those easiest to see first.
std::optional<Verdict> obstacleWithoutSearch(Links links, const Board& board, Cell start) {
    if (const CellSet ends = board.deadEnds(); ends != CellSet())
        return impossible(Obstacle::DeadEnd, ends);
    if (const CellSet bottlenecks = links.bottlenecks(); bottlenecks != CellSet())
        return impossible(Obstacle::Bottleneck, bottlenecks);
    if (const auto colours = coloursOf(links, start)) {
        const auto [dark, light] = std::ranges::minmax(*colours, {}, &CellSet::size);
        if (light.size() != dark.size()) {
            Verdict verdict = impossible(Obstacle::Colours, light);
            verdict.light = light.size();
            verdict.dark = dark.size();
            return verdict;
        }
    }
    if (!links.propagate()) {
        CellSet contradiction;
        contradiction.insert(links.contradiction());
        return impossible(Obstacle::ForcedTurns, contradiction);
    }
    return std::nullopt;
}

Verdict searchedObstacle(Links links, const RouteSearch& search) {
    links.propagate();
    if (LoopCover cover; !cover.fit(links))
        return impossible(Obstacle::TooFewNeighbours, cover.cellsLackingNeighbours());
    return impossible(Obstacle::SeparateLoops, search.mostFailedCells());
}

int distanceTo(const CellSet& cells, Cell from) {
    int nearest = kCellCount;
    cells.forEach([&](Cell cell) {
        nearest = std::min(nearest, std::abs(cell.x() - from.x()) + std::abs(cell.y() - from.y()));
    });
    return nearest;
}

} // namespace

Verdict judge(const Maze& maze, const Rules& rules, const Budget& budget) {
    const snake::Game game({.rules = rules, .maze = maze});
    const Links links(game.board());
    if (const auto verdict = obstacleWithoutSearch(links, game.board(), maze.start))
        return *verdict;

    RouteSearch search;
    Verdict verdict{.loop = search.run(links, budget)};
    if (verdict.loop != Loop::Found)
        return verdict.loop == Loop::Impossible ? searchedObstacle(links, search) : verdict;

    CourseSearch courses(search.route());
    const auto course = courses.courseWithoutFood(game, budget);
    verdict.route =
        autopilot::Circuit(course ? course->route : search.route(), maze.start, game.board()).route();
    verdict.start =
        game.board().step(maze.start, maze.heading) ? courses.judgeStart(game, budget) : StartSafety::Blocked;
    if (verdict.start != StartSafety::Clear)
        verdict.marked = game.body().cells();
    return verdict;
}

Maze WallFix::appliedTo(Maze maze) const {
    addsWall ? maze.walls.insert(cell) : maze.walls.erase(cell);
    return maze;
}

std::optional<WallFix> findWallFix(const Maze& maze, const Rules& rules, const Verdict& verdict,
                                   const Budget& budget) {
    if (verdict.isBeatable() || verdict.loop == Loop::Unknown)
        return std::nullopt;

    struct Candidate {
        WallFix fix;
        /// The least comes first.
        std::tuple<int, int, bool> cost;
    };
    const snake::Game game({.rules = rules, .maze = maze});
    std::vector<Candidate> candidates;
    for (int index = 0; index < kCellCount; ++index) {
        const WallFix fix{Cell::number(index), !maze.walls.contains(Cell::number(index))};
        const int change = Board(fix.appliedTo(maze), rules.edges).size() - game.board().size();
        // A wall on the starting body cuts it short, which is a last resort.
        const int distance = game.body().covers(fix.cell) ? kCellCount : distanceTo(verdict.marked, fix.cell);
        if (change != 0)
            candidates.push_back({fix, {std::abs(change), distance, fix.addsWall}});
    }
    std::ranges::stable_sort(candidates, {}, &Candidate::cost);

    // One hard candidate must not use up the time of all the others.
    for (const Candidate& candidate : candidates)
        if (judge(candidate.fix.appliedTo(maze), rules,
                  Budget(kWallFixTime / 10, [&] { return budget.isSpent(); }))
                .isBeatable())
            return candidate.fix;
    return std::nullopt;
}

} // namespace brick::solver
