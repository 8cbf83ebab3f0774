#pragma once

#include "pack/checks/finding.h"

namespace brick {

/// All that is worth saying about a pack, errors first. `view` is the pack as it is played, with what it
/// borrows. Mazes are judged under `rules`, but a stage's maze under the stage's.
QList<Finding> checkPack(const Pack& pack, const PackView& view, const Rules& rules);

/// The ratio of two colours' luminances as WCAG 2 defines it, from 1 to 21.
double contrastOf(Colour a, Colour b);

QList<Finding> findingsOf(const Palette& palette);
QList<Finding> findingsOf(const Rules& rules);

/// The earlier sprite that the game uses in place of this one, if there is one.
std::optional<int> earlierSpriteInRole(const Assets<SpriteArt>& sprites, int index);

} // namespace brick
