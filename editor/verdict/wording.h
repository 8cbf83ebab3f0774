#pragma once

// Verdicts in plain words, for the window and the command line.

#include "core/snake/solver/solution.h"
#include "core/snake/solver/verdict.h"

#include <QString>

namespace brick::editor {

/// A word or two.
QString headlineOf(const solver::Verdict& verdict);
/// Whole sentences, which name a cell where they can.
QString reasonOf(const solver::Verdict& verdict);
QString headlineOf(const solver::Solution& solution);
QString reasonOf(const solver::Solution& solution);
inline constexpr int kHardestGrade = 4;
/// From "Very easy" for 0.
QString gradeName(int grade);
/// As a command, such as "Add a wall at column 3, row 4".
QString describe(const solver::WallFix& fix);

} // namespace brick::editor
