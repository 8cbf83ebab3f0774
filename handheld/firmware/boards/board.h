#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace brick::firmware {

using Pin = std::uint8_t;
inline constexpr Pin kNoPin = 0xff;

/// How a board is wired, by GPIO number. The defaults are what all revisions share.
struct Board {
    /// The PCD8544, on SPI0.
    struct LcdPins {
        Pin clock = 18;
        Pin data = 19;
        Pin select = 17;
        Pin isData = 20;
        Pin reset = 21;
    };

    std::string_view name;
    LcdPins lcd;
    std::array<Pin, 4> keyColumns{3, 4, 5, 2};
    std::array<Pin, 4> keyRows{6, 7, 8, 9};
    Pin buzzer = 15;
    Pin motor = 14;
    /// Red, green and blue; a single LED stands alone in the first place.
    std::array<Pin, 3> backlight{kNoPin, kNoPin, kNoPin};
    /// Half the battery's voltage, which the power button shorts to ground.
    Pin battery = kNoPin;
    /// Holds the battery on while it is high.
    Pin powerLatch = kNoPin;
};

/// Each file in this folder defines it, and makes a firmware of its own.
extern const Board kBoard;

} // namespace brick::firmware
