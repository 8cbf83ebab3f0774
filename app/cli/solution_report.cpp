#include "app/cli/solution_report.h"

#include "editor/verdict/wording.h"
#include "support/literals.h"

namespace brick::app {

solver::Solution solveFully(const snake::Setup& setup) {
    const solver::Budget budget(solver::kSolveTime);
    solver::Solution solution = solver::solve(setup, budget);
    trySeeds(solution, setup, budget);
    return solution;
}

QJsonArray cellsToJson(const CellSet& cells) {
    QJsonArray array;
    cells.forEach([&](Cell cell) { array.append(QJsonArray{cell.x(), cell.y()}); });
    return array;
}

QJsonObject toJson(const solver::Solution& solution) {
    constexpr std::array kOutcomeNames{"solved", "impossible", "unknown"};
    QJsonObject json{{u"result"_s, QLatin1String(kOutcomeNames[int(solution.outcome)])},
                     {u"keys"_s, QString::fromStdString(solution.keys)},
                     {u"steps"_s, int(std::ranges::count(solution.keys, '.'))},
                     {u"reason"_s, editor::reasonOf(solution)},
                     {u"marked"_s, cellsToJson(solution.obstruction.marked)}};
    if (solution.isSolved()) {
        json[u"par"] = solution.par();
        json[u"shortest"] = solution.isShortest;
        json[u"difficulty"] = solution.difficulty;
    }
    if (solution.seeds > 0) {
        json[u"seeds"] = solution.seeds;
        json[u"seeds_won"] = solution.seedsWon;
    }
    return json;
}

QString summaryOf(const solver::Solution& solution) {
    return u"%1. %2"_s.arg(editor::headlineOf(solution), editor::reasonOf(solution));
}

} // namespace brick::app
