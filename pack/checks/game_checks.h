#pragma once

#include "pack/checks/finding.h"

namespace brick {

QList<Finding> findingsOf(const GameMap& map, const Pack& pack);

/// Where a pack breaks the rules of the Nokia 3310 Jam, as errors, or its advice, as warnings. The size of
/// the screen and the one voice cannot be broken.
QList<Finding> checkJamRules(const Pack& pack, const PackView& complete);

} // namespace brick
