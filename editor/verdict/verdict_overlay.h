#pragma once

// These paint on a grid whose cells are unit squares.

#include "core/snake/solver/solution.h"
#include "core/snake/solver/verdict.h"
#include "support/theme/theme.h"

#include <QColor>

class QPainter;

namespace brick::editor {

/// Reads well on light and on dark.
inline constexpr QColor kRouteColour{0x1e, 0x7b, 0xe6};

/// For the word that sums a solution up.
theme::Tone toneOf(solver::Outcome outcome);

/// The route, or the cells that stand in its way.
void paintVerdict(QPainter& painter, const solver::Verdict& verdict);
/// The path from `start`, or the cells at fault.
void paintSolution(QPainter& painter, const solver::Solution& solution, Cell start);
void paintWallFix(QPainter& painter, const solver::WallFix& fix);

} // namespace brick::editor
