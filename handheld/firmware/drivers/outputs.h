#pragma once

#include "core/engine/palette.h"
#include "core/engine/tune.h"
#include "handheld/firmware/drivers/clock.h"
#include "handheld/firmware/drivers/display.h"

#include <algorithm>

namespace brick::firmware {

/// All that the player sees, hears and feels: display, buzzer, backlight and motor.
class Outputs {
public:
    explicit Outputs(const Wiring& wiring) : wiring_(wiring) {}

    /// Takes the pins.
    void start();
    /// All is off until the first call.
    void setOn(bool isOn);
    bool isOn() const { return isOn_; }

    Display& display() { return display_; }
    /// `volume` is from 0 to kMaxVolume.
    void play(Tone tone, int volume);
    void vibrate(Millis length);
    /// Only the hue is taken: the panel's ink is always dark, so a dark palette must still light it.
    void setLight(Colour colour);
    /// From 0 to kMaxBrightness.
    void setBrightness(int brightness);
    /// For the check: each LED's level, whatever the brightness. It lasts until the next setLight().
    void setLeds(Colour levels);
    /// That of the brightest LED, from 0 to 255.
    std::uint8_t lightLevel() const { return lightLevel_; }
    /// Saves the battery while nobody plays; the colour is kept.
    void setDimmed(bool isDimmed);

    /// Ends a tone or a vibration whose time is up, and refreshes the display.
    void poll(Instant time);
    Instant nextPoll() const { return std::min({toneEnd_, vibrationEnd_, display_.nextPoll()}); }

private:
    void driveLight();

    const Wiring& wiring_;
    Display display_{wiring_};
    Instant toneEnd_ = kNever;
    Instant vibrationEnd_ = kNever;
    std::array<int, 3> leds_{};
    int brightness_ = kMaxBrightness;
    std::uint8_t lightLevel_ = 0;
    bool followsBrightness_ = true;
    bool isOn_ = false;
    bool isDimmed_ = false;
};

} // namespace brick::firmware
