#pragma once

#include "core/engine/palette.h"

namespace brick {

/// How the snake in the LED cube looks and plays.
struct CubeDesign {
    Colour head{0x30, 0xff, 0x70};
    Colour tail{0x60, 0x20, 0xff};
    Colour dot{0xff, 0x50, 0x18};
    /// How fast all three go round the colour wheel, from 0 to 100.
    std::uint8_t drift = 20;
    std::uint16_t moveMs = 200;
    std::uint8_t winningLength = 20;
    /// A place in the pack's list, from 1.
    std::uint8_t personality = 1;

    friend constexpr bool operator==(const CubeDesign&, const CubeDesign&) = default;
};

} // namespace brick
