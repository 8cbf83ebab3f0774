#pragma once

#include <chrono>

namespace brick::firmware {

/// The time since the chip started.
using Instant = std::chrono::microseconds;
inline constexpr Instant kNever = Instant::max();

Instant now();

/// Stops the processor until `deadline` or an interrupt. `hasWork` is asked last, with interrupts held back,
/// so that none slips in unseen.
void sleepUntil(Instant deadline, bool (*hasWork)());

} // namespace brick::firmware
