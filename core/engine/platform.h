#pragma once

#include "core/engine/battery.h"
#include "core/engine/canvas.h"
#include "core/engine/palette.h"
#include "core/engine/store.h"
#include "core/engine/tune.h"

#include <string_view>

namespace brick {

inline constexpr int kMaxVolume = 7;
inline constexpr int kMaxContrast = 15;
inline constexpr int kDefaultContrast = 8;
inline constexpr int kMaxBrightness = 7;

/// Watches over a game's scripts.
class Monitor {
public:
    /// A line from a script's print().
    virtual void print(std::string_view /*line*/) {}
    /// Real time, on a port that is slow enough to need a frame stopped by it. No App sees it.
    virtual Millis clock() const { return {}; }

protected:
    ~Monitor() = default;
};

/// What an App needs of the machine that it runs on. The port feeds keys and time in through a Machine.
class Platform : public Monitor {
public:
    /// Facts about the port.
    struct Traits {
        /// A real panel, whose contrast needs setting.
        bool hasContrast = false;
        bool prefersDark = false;
        /// Nothing should flash.
        bool reducesMotion = false;
        /// The system's language, such as "es"; may be empty.
        std::string_view language;
        /// The user named it for this run, so it goes before the stored setting.
        bool forcesLanguage = false;
        /// The port acts on setBrightness().
        bool hasBrightness = false;
        /// The port acts on switchOff().
        bool canSwitchOff = false;
    };

    /// Called only when the frame differs from the last.
    virtual void show(const Canvas& frame) = 0;
    /// Replaces whatever is sounding.
    virtual void play(Tone tone) = 0;
    /// From 0, silence, to kMaxVolume.
    virtual void setVolume(int volume) = 0;
    virtual void setLight(const Palette& palette, int contrast) = 0;
    /// The motor stops by itself.
    virtual void vibrate(Millis length) = 0;
    virtual Store& store() = 0;
    /// A seed for a new game.
    virtual std::uint32_t entropy() = 0;
    virtual Traits traits() const = 0;

    /// A port calls Shell::followBattery() when this changes.
    virtual Battery battery() const { return {}; }
    /// From 0, no backlight, to kMaxBrightness.
    virtual void setBrightness(int /*brightness*/) {}
    /// The player chose Switch off, and all is stored. The port acts on it once the App has returned.
    virtual void switchOff() {}

protected:
    ~Platform() = default;
};

} // namespace brick
