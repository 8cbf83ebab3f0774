#pragma once

#include "core/engine/palette.h"
#include "core/engine/tune.h"
#include "handheld/firmware/drivers/clock.h"
#include "handheld/firmware/drivers/pcd8544.h"

namespace brick::firmware {

/// All that the player sees, hears and feels: LCD, buzzer, backlight and motor.
class Outputs {
public:
    Outputs();

    Pcd8544& lcd() { return lcd_; }
    /// `volume` is from 0 to kMaxVolume.
    void play(Tone tone, int volume);
    void vibrate(Millis length);
    void setLight(Colour colour);
    /// Saves the battery while nobody plays; the colour is kept.
    void setDimmed(bool isDimmed);

    /// Ends a tone or a vibration whose time is up.
    void poll(Instant time);
    Instant nextPoll() const { return std::min(toneEnd_, vibrationEnd_); }

private:
    void driveLight() const;

    Pcd8544 lcd_;
    Instant toneEnd_ = kNever;
    Instant vibrationEnd_ = kNever;
    Colour light_;
    bool isDimmed_ = false;
};

} // namespace brick::firmware
