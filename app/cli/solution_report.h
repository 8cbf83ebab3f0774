#pragma once

// What `solve` and `check` print of a solution.

#include "core/snake/solver/solution.h"

#include <QJsonArray>
#include <QJsonObject>

namespace brick::app {

/// With its seeds tried, and all within solver::kSolveTime.
solver::Solution solveFully(const snake::Setup& setup);

QJsonArray cellsToJson(const CellSet& cells);
QJsonObject toJson(const solver::Solution& solution);
/// One line.
QString summaryOf(const solver::Solution& solution);

} // namespace brick::app
