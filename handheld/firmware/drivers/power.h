#pragma once

#include "handheld/firmware/drivers/clock.h"

#include <cstdint>

namespace brick::firmware {

/// The battery, the power button and the latch. On a board without them it only sets the pace of polling.
class Power {
public:
    enum class Event : std::uint8_t { None, ButtonPressed, ButtonHeld, BatteryFlat };

    Power();

    Event poll(Instant time);
    /// Soon enough to feed the watchdog, too.
    Instant nextPoll() const { return nextSample_; }
    /// Zero without a battery.
    int batteryMillivolts() const { return millivolts_; }

    /// Releasing it cuts the power, unless USB supplies the board or the button is still down.
    static void holdLatch(bool isHeld);

private:
    Instant nextSample_{};
    int millivolts_ = 0;
    /// Below zero until the press that switched the board on has ended.
    int samplesDown_ = -1;
    int samplesFlat_ = 0;
};

} // namespace brick::firmware
