#include "pack/checks/maze_checks.h"

#include "core/snake/position.h"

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
            !board.cells().contains(cell) && !maze.walls.contains(cell))
            report.unreachable.insert(cell);
    return report;
}

QList<Finding> findingsOf(const Maze& maze, const Rules& rules) {
    const MazeReport report = checkMaze(maze, rules.edges);
    QList<Finding> findings;
    const auto add = [&](Severity severity, const QString& text, Cell cell) {
        findings += {severity, text.arg(cell.x() + 1).arg(cell.y() + 1), cell};
    };
    if (report.isStartBlocked)
        add(Severity::Error,
            rules.edges == Edges::Wrap || neighbour(maze.start, maze.heading)
                ? MazeChecks::tr("the start is blocked: at column %1, row %2 the snake faces a wall")
                : MazeChecks::tr("the start is blocked: at column %1, row %2 the snake faces a deadly edge"),
            maze.start);
    else if (!snake::Position::atStart(maze, rules).cellAhead(maze.heading))
        add(Severity::Warning,
            MazeChecks::tr("the first step hits the tail: the snake at column %1, row %2 is so long that it "
                           "wraps right round the board"),
            maze.start);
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
