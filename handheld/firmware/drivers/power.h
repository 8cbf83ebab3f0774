#pragma once

#include "core/engine/battery.h"
#include "handheld/firmware/drivers/clock.h"
#include "handheld/firmware/drivers/pins.h"

namespace brick::firmware {

/// The supply: USB, the battery, and on board v1 the power button and the latch.
class Power {
public:
    enum class Event : std::uint8_t { None, ButtonPressed, ButtonHeld, BatteryFlat };

    explicit Power(const Wiring& wiring) : wiring_(wiring) {}

    /// Holds the latch.
    void start();
    /// Whether the battery has come back by itself after a switch-off, with no press and no cable.
    bool hasStartedByItself() const;

    Event poll(Instant time);
    /// Soon enough to feed the watchdog, too.
    Instant nextPoll() const { return nextSample_; }

    /// From a computer or a charger.
    static bool hasUsbPower();
    /// Zero while no battery has been measured.
    int batteryMillivolts() const { return millivolts_; }
    Battery battery() const { return battery_; }

    /// Releasing the latch may cut the power, or restart the board, or do nothing. Holding it also ignores
    /// the button until that is up.
    void holdLatch(bool isHeld);
    /// Stops every clock until one of `risingPins` is high, the button is pressed or USB is plugged in.
    void sleepUntilWoken(std::uint32_t risingPins);

private:
    bool hasLatch() const { return wiring_.power == handheld::PowerCircuit::Latch; }
    Event followButton(bool isDown, Instant time);
    Event followBattery(int millivolts);

    const Wiring& wiring_;
    Instant nextSample_{};
    /// Until then C7 is still on its way to half the battery's voltage.
    Instant settledAt_{};
    Battery battery_;
    int millivolts_ = 0;
    /// Below zero until the press that switched the board on has ended.
    int samplesDown_ = -1;
    int samplesFlat_ = 0;
};

} // namespace brick::firmware
