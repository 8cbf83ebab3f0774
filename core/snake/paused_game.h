#pragma once

// The one paused game. It lives in the store, so it outlives the program and whatever else is played.

#include "core/engine/store.h"
#include "core/snake/match.h"

namespace brick::snake {

std::optional<Match> loadPausedGame(Store& store);
void savePausedGame(Store& store, const Match& match);
void dropPausedGame(Store& store);

} // namespace brick::snake
