#include "pack/checks/maze_checks.h"

#include "core/snake/game.h"

#include <QCoreApplication>

namespace brick {
namespace {

struct MazeChecks {
    Q_DECLARE_TR_FUNCTIONS(MazeChecks)
};

} // namespace

Cell firstOf(const CellSet& cells) {
    std::optional<Cell> first;
    cells.forEach([&](Cell cell) { first = first.value_or(cell); });
    return first.value_or(Cell());
}

MazeReport checkMaze(const Maze& maze, Edges edges) {
    const Board board(maze, edges);
    MazeReport report{.isStartBlocked = !board.step(maze.start, maze.heading), .deadEnds = board.deadEnds()};
    for (int index = 0; index < kCellCount; ++index)
        if (const Cell cell = Cell::number(index);
            !board.cells().contains(cell) && !maze.walls.contains(cell) && !isPortal(maze.tiles[cell]))
            report.unreachable.insert(cell);
    return report;
}

QList<Finding> findingsOf(const Maze& maze, const Rules& rules) {
    const MazeReport report = checkMaze(maze, rules.edges);
    QList<Finding> findings;
    const auto add = [&](Severity severity, const QString& text, Cell cell) {
        findings += {severity, text.arg(cell.x() + 1).arg(cell.y() + 1), cell};
    };
    for (const Tile portal : kPortals)
        if (const CellSet ends = maze.tiles.cellsOf(portal); !ends.isEmpty() && ends.size() != 2)
            add(Severity::Error,
                ends.size() == 1 ? MazeChecks::tr("the portal at column %1, row %2 has no twin")
                                 : MazeChecks::tr("the portal at column %1, row %2 has more than one twin"),
                firstOf(ends));
    const CellSet keys = maze.tiles.cellsOf(Tile::Key);
    const CellSet doors = maze.tiles.cellsOf(Tile::Door);
    if (keys.isEmpty() && !doors.isEmpty())
        add(Severity::Error, MazeChecks::tr("the door at column %1, row %2 has no key"), firstOf(doors));
    if (doors.isEmpty() && !keys.isEmpty())
        add(Severity::Warning, MazeChecks::tr("the key at column %1, row %2 has no door"), firstOf(keys));

    if (report.isStartBlocked)
        add(Severity::Error,
            rules.edges == Edges::Wrap || neighbour(maze.start, maze.heading)
                ? MazeChecks::tr("the start is blocked: at column %1, row %2 the snake faces a wall")
                : MazeChecks::tr("the start is blocked: at column %1, row %2 the snake faces a deadly edge"),
            maze.start);
    else if (const auto start = snake::Position::atStart(maze, rules); !start.cellAhead(maze.heading))
        add(Severity::Warning,
            !start.body.covers(*start.board.step(maze.start, maze.heading))
                ? MazeChecks::tr("at column %1, row %2 the snake faces a tile that blocks its first step")
                : MazeChecks::tr(
                      "the first step hits the tail: the snake at column %1, row %2 is so long that it "
                      "wraps right round the board"),
            maze.start);
    // A puzzle may have scenery and dead ends. What matters there is whether the solver finds a win.
    if (!snake::Setup{.maze = maze}.isOpenEnded())
        return findings;
    if (const int count = report.unreachable.size(); count > 0)
        add(Severity::Warning,
            MazeChecks::tr("unreachable cells: %1, the first at column %2, row %3").arg(count),
            firstOf(report.unreachable));
    if (const int count = report.deadEnds.size(); count > 0)
        add(Severity::Warning, MazeChecks::tr("dead ends: %1, the first at column %2, row %3").arg(count),
            firstOf(report.deadEnds));
    if (kCellCount - maze.walls.size() - report.unreachable.size() <= rules.startLength)
        add(Severity::Warning, MazeChecks::tr("the snake at column %1, row %2 has no room to grow"),
            maze.start);
    return findings;
}

} // namespace brick
