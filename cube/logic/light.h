#pragma once

#include "cube/logic/cell.h"

namespace brick {
namespace cube {

/// A colour as the eye sees it. The hue goes once round the wheel in 256 steps, from red.
struct Hsv {
    uint8_t hue;
    uint8_t saturation;
    uint8_t value;
};

/// What one LED is driven with, after gamma. No level is above kBrightest.
struct Light {
    uint8_t red;
    uint8_t green;
    uint8_t blue;
};
constexpr uint8_t kBrightest = 254;

struct Frame {
    /// Shines `colour` on a cell, dimmed to `share` of 255. Where colours meet, the brighter channel wins.
    void shine(Cell cell, Hsv colour, uint8_t share);

    Light lights[kCellCount];
};

/// `share` of 255.
uint8_t scale(uint8_t value, uint8_t share);
/// The hue takes the short way round.
Hsv mix(Hsv from, Hsv to, uint8_t share);

} // namespace cube
} // namespace brick
