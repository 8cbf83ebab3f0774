#pragma once

// What a script may use. They are the handheld's limits, on every port.

#include "core/engine/millis.h"

#include <cstddef>

namespace brick::script {

/// Objects are larger where pointers have 64 bits, so a game that fits on the desktop fits on the board.
inline constexpr std::size_t kMostMemory = 160 * 1024;

/// The work of one frame. A step is one of Lua's instructions, or about as much work done for it in C.
inline constexpr int kMostSteps = 1'000'000;
/// Stops a frame on a port whose steps are slow.
inline constexpr Millis kLongestFrame{900};
/// What the handheld does in a second. In the simulator a step of a usual game is 70 instructions, and each
/// is taken as two cycles.
inline constexpr int kBoardStepsPerSecond = 900'000;

} // namespace brick::script
