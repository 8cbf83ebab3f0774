#pragma once

#include "pack/pack.h"

namespace brick {

/// The frames' own times, or else about the pace at which the game shows them.
QList<int> playedFrameTimes(const SpriteArt& art);

} // namespace brick
