#pragma once

#include "core/pack/roles.h"
#include "core/snake/game.h"

namespace brick::snake {

/// There is one voice, so where a step did several things, the one that matters most.
std::optional<TuneEvent> soundOfLastStep(const Game& game);

} // namespace brick::snake
