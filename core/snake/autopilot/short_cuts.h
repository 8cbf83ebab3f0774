#pragma once

#include "core/snake/autopilot/circuit.h"
#include "core/snake/game.h"

namespace brick::autopilot {

/// Changes `circuit` to bring the game's food nearer. The snake must lie unbroken along it, and be at least
/// two cells long.
///
/// The new route may go through cells that the tail has yet to leave. The snake lies unbroken along it again
/// by the time that it eats, so no run of meals can be fatal.
void takeShortCuts(Circuit& circuit, const snake::Game& game, snake::Dice& dice);

} // namespace brick::autopilot
