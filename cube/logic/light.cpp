#include "cube/logic/light.h"

namespace brick {
namespace cube {
namespace {

uint8_t between(uint8_t from, uint8_t to, uint8_t share) {
    return from < to ? from + scale(to - from, share) : from - scale(from - to, share);
}

/// Raises `level` to what one primary gives to `colour`, with a gamma of 2.
void addPrimary(uint8_t& level, uint8_t primaryHue, Hsv colour) {
    // A primary is full within a sixth of the wheel, and gone beyond a third.
    const int8_t turn = int8_t(colour.hue - primaryHue);
    const int16_t fall = 6 * (turn < 0 ? -turn : turn) - 255;
    const uint8_t absence = fall < 0 ? 0 : fall > 255 ? 255 : fall;
    const uint8_t seen = scale(colour.value, 255 - scale(absence, colour.saturation));
    const uint8_t driven = uint16_t(seen) * seen >> 8;
    if (driven > level)
        level = driven;
}

} // namespace

void Frame::shine(Cell cell, Hsv colour, uint8_t share) {
    colour.value = scale(colour.value, share);
    addPrimary(lights[cell].red, 0, colour);
    addPrimary(lights[cell].green, 85, colour);
    addPrimary(lights[cell].blue, 171, colour);
}

uint8_t scale(uint8_t value, uint8_t share) {
    return (uint16_t(value) * share + value) >> 8;
}

Hsv mix(Hsv from, Hsv to, uint8_t share) {
    const uint8_t ahead = to.hue - from.hue;
    const uint8_t hue = ahead < 128 ? from.hue + scale(ahead, share) : from.hue - scale(-ahead, share);
    return {hue, between(from.saturation, to.saturation, share), between(from.value, to.value, share)};
}

} // namespace cube
} // namespace brick
