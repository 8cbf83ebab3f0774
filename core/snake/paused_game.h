#pragma once

// Paused games live in the store, so they outlive the program and whatever else is played. One copy of the
// program makes one. Several copies may each leave their own, and Continue then takes them latest first.

#include "core/snake/match.h"

namespace brick::snake {

/// The latest.
std::optional<Match> loadPausedGame(Store& store);
/// Replaces the paused game that `match` was continued from, if that is still there, and no other.
void savePausedGame(Store& store, Match& match);
/// Removes that one.
void dropPausedGame(Store& store, const Match& match);

} // namespace brick::snake
