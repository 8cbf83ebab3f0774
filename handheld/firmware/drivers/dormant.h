#pragma once

#include <cstdint>

namespace brick::firmware {

/// Stops every clock, and with them the time and the watchdog, until one of `risingPins` is high or one of
/// `fallingPins` is low. RAM and the pins keep their state.
void goDormant(std::uint32_t risingPins, std::uint32_t fallingPins);

} // namespace brick::firmware
