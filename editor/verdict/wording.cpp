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

QString causeInWords(const solver::Obstruction& obstruction) {
    using enum solver::Cause;
    const QString place = placeOf(firstOf(obstruction.marked));
    switch (obstruction.cause) {
    case KeyBehindDoor:
        return Wording::tr("The key at %1 lies behind a door that needs it.").arg(place);
    case KeyOutOfReach:
        return Wording::tr("The key at %1 is out of reach, so the doors stay shut.").arg(place);
    case FoodOutOfReach:
        return Wording::tr("The food at %1 is out of reach.").arg(place);
    case ExitOutOfReach:
        return Wording::tr("The exit at %1 is out of reach.").arg(place);
    case NoWayOn:
        return Wording::tr("The snake must go to %1, but cannot get from there to the rest.").arg(place);
    case TooTight:
        return Wording::tr(
                   "The snake is too long to get to %1 and on to the exit: it has no room to turn round.")
            .arg(place);
    case GoalTooHigh:
        return Wording::tr("The goal asks for more than the board or the limit of steps allows.");
    case TooFewSteps:
        return Wording::tr("The limit of steps runs out before the snake can reach %1.").arg(place);
    default:
        return obstruction.marked.isEmpty()
                   ? Wording::tr("Every way was tried, and none wins.")
                   : Wording::tr("Every way was tried, and none wins. The best stops short of %1.")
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

QString headlineOf(const solver::Solution& solution) {
    if (solution.isSolved())
        return Wording::tr("Solved: par %1").arg(solution.par());
    return solution.outcome == solver::Outcome::Impossible ? Wording::tr("Impossible")
                                                           : Wording::tr("Unknown");
}

QString reasonOf(const solver::Solution& solution) {
    if (solution.outcome == solver::Outcome::Impossible)
        return causeInWords(solution.obstruction);
    if (!solution.isSolved())
        return Wording::tr("The search reached its limit. There may or may not be a way to win.");
    QStringList sentences{Wording::tr("%1: difficulty %2 of %3.")
                              .arg(gradeName((solution.difficulty - 1) / 2))
                              .arg(solution.difficulty)
                              .arg(solver::kHardest)};
    if (solution.isShortest)
        sentences += Wording::tr("No way is shorter.");
    if (solution.seeds > 0)
        sentences += Wording::tr("The food is random; the solver won %1 of %2 games.")
                         .arg(solution.seedsWon)
                         .arg(solution.seeds);
    return sentences.join(u' ');
}

QString gradeName(int grade) {
    return std::array{Wording::tr("Very easy"), Wording::tr("Easy"), Wording::tr("Medium"),
                      Wording::tr("Hard"), Wording::tr("Very hard")}[std::clamp(grade, 0, kHardestGrade)];
}

QString describe(const solver::WallFix& fix) {
    return (fix.addsWall ? Wording::tr("Add a wall at %1") : Wording::tr("Remove the wall at %1"))
        .arg(placeOf(fix.cell));
}

} // namespace brick::editor
