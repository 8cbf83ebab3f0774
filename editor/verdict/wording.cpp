#include "editor/verdict/wording.h"

#include "pack/checks/maze_checks.h"

#include <QCoreApplication>

namespace brick::editor {
namespace {

using solver::Loop;
using solver::Obstacle;
using solver::StartSafety;
using solver::Verdict;

struct Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)
};

QString placeOf(Cell cell) {
    return Wording::tr("column %1, row %2").arg(cell.x() + 1).arg(cell.y() + 1);
}

QString obstacleInWords(const Verdict& verdict) {
    const QString place = placeOf(firstOf(verdict.marked));
    switch (verdict.obstacle) {
    case Obstacle::DeadEnd:
        return Wording::tr("There is a dead end at %1: a route could go in, but not come out.").arg(place);
    case Obstacle::Bottleneck:
        return Wording::tr("There is a bottleneck at %1: a route would have to pass through it twice.")
            .arg(place);
    case Obstacle::Colours:
        return Wording::tr("As on a chessboard, a route takes light and dark squares by turns, but there are "
                           "%1 light and %2 dark.")
            .arg(verdict.light)
            .arg(verdict.dark);
    case Obstacle::ForcedTurns:
        return Wording::tr("The narrow places round %1 force turns that cannot all be taken.").arg(place);
    case Obstacle::TooFewNeighbours:
        return Wording::tr("A group of cells, from %1, has too few neighbours for a route to pass in "
                           "and out of each.")
            .arg(place);
    default:
        return verdict.marked == CellSet()
                   ? Wording::tr("Every way through the cells falls into separate loops.")
                   : Wording::tr("Every way through the cells falls into separate loops, most "
                                 "often near %1.")
                         .arg(place);
    }
}

} // namespace

QString headlineOf(const Verdict& verdict) {
    if (verdict.loop != Loop::Found)
        return verdict.loop == Loop::Impossible ? Wording::tr("No route") : Wording::tr("Unknown");
    switch (verdict.start) {
    case StartSafety::Clear:
        return Wording::tr("Beatable");
    case StartSafety::Blocked:
        return Wording::tr("Blocked start");
    case StartSafety::Cramped:
        return Wording::tr("Cramped start");
    default:
        return Wording::tr("Risky start");
    }
}

QString reasonOf(const Verdict& verdict) {
    if (verdict.loop == Loop::Impossible)
        return obstacleInWords(verdict);
    if (verdict.loop == Loop::Unknown)
        return Wording::tr("The search ran out of time. There may or may not be a route.");
    switch (verdict.start) {
    case StartSafety::Clear:
        return Wording::tr("One closed route passes through all %1 cells, and the snake can get on to it "
                           "wherever the food falls.")
            .arg(verdict.route.size());
    case StartSafety::Blocked:
        return Wording::tr(
            "There is a route, but the snake's first step is a crash. Turn or move the start.");
    case StartSafety::Cramped:
        return Wording::tr("There is a route, but the snake cannot get on to one from where it starts.");
    default:
        return Wording::tr("There is a route, but no proof that the snake can get on to it before it grows.");
    }
}

QString describe(const solver::WallFix& fix) {
    return (fix.addsWall ? Wording::tr("Add a wall at %1") : Wording::tr("Remove the wall at %1"))
        .arg(placeOf(fix.cell));
}

} // namespace brick::editor
