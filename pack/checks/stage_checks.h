#pragma once

#include "core/snake/game.h"
#include "pack/checks/finding.h"

namespace brick {

// `view` is the pack as it is played, with what it borrows.

/// Names that lead nowhere, and a stored solution that is missing or no longer wins.
QList<Finding> findingsOf(const Stage& stage, const PackView& view);
QList<Finding> findingsOf(const Campaign& campaign, const PackView& view);

/// The first stage that is played in a maze; none if the phone lists the maze by itself.
std::optional<int> stageOfMaze(const PackView& view, int maze);
/// That stage's mode.
std::optional<Rules> rulesForMaze(const PackView& view, int maze);

} // namespace brick
