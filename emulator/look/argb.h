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

/// A colour with 16 bits for each channel, so that one multiplication scales all four.
class WideArgb {
public:
    constexpr WideArgb() = default;
    constexpr explicit WideArgb(Argb colour) : lanes_((colour | std::uint64_t(colour) << 24) & kLowBytes) {}

    constexpr Argb narrow() const { return Argb(lanes_ | lanes_ >> 24); }

    /// `share` runs from 0, all `from`, to 255, all `to`.
    friend constexpr WideArgb mix(WideArgb from, WideArgb to, unsigned share) {
        const unsigned weight = share + (share >> 7);
        from.lanes_ = (from.lanes_ * (256 - weight) + to.lanes_ * weight + kHalves) >> 8 & kLowBytes;
        return from;
    }

private:
    static constexpr std::uint64_t kLowBytes = 0x00ff'00ff'00ff'00ff;
    static constexpr std::uint64_t kHalves = 0x0080'0080'0080'0080;

    std::uint64_t lanes_ = 0;
};

constexpr Argb mix(Argb from, Argb to, unsigned share) {
    return mix(WideArgb(from), WideArgb(to), share).narrow();
}

} // namespace brick::emulator
