#pragma once

#include "core/engine/palette.h"

#include <cstdint>

namespace brick::emulator {

/// 0xAARRGGBB, the same as QRgb.
using Argb = std::uint32_t;

inline constexpr Argb kOpaque = 0xff000000;

constexpr Argb toArgb(Colour colour) {
    return kOpaque | Argb(colour.red) << 16 | Argb(colour.green) << 8 | colour.blue;
}

/// `share` runs from 0, all `from`, to 255, all `to`. For speed, alternate channels are
/// multiplied two at a time, each in a 16-bit lane.
constexpr Argb mix(Argb from, Argb to, unsigned share) {
    constexpr Argb kLanes = 0x00ff00ff;
    constexpr Argb kHalves = 0x00800080;
    const unsigned weight = share + (share >> 7);
    const auto lanes = [weight](Argb a, Argb b) {
        return (a & kLanes) * (256 - weight) + (b & kLanes) * weight + kHalves;
    };
    return (lanes(from, to) >> 8 & kLanes) | (lanes(from >> 8, to >> 8) & ~kLanes);
}

} // namespace brick::emulator
