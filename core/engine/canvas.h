#pragma once

#include "core/engine/geometry.h"

#include <array>
#include <cstdint>

namespace brick {

/// One frame of the 84x48 screen, in the PCD8544's own byte order: byte `x + 84 * (y / 8)`, bit `y % 8`.
struct Canvas {
    static constexpr int kWidth = 84;
    static constexpr int kHeight = 48;
    static constexpr int kBanks = kHeight / 8;
    static constexpr Rect kBounds{0, 0, kWidth, kHeight};

    std::array<std::uint8_t, kWidth * kBanks> bytes{};

    /// `dot` must lie within kBounds.
    constexpr bool isInk(Point dot) const { return (bytes[offset(dot)] >> (dot.y & 7) & 1) != 0; }

    /// `dot` must lie within kBounds.
    constexpr void set(Point dot, bool ink) {
        std::uint8_t& byte = bytes[offset(dot)];
        const int bit = 1 << (dot.y & 7);
        byte = ink ? byte | bit : byte & ~bit;
    }

    friend bool operator==(const Canvas&, const Canvas&) = default;

private:
    static constexpr int offset(Point dot) { return dot.x + kWidth * (dot.y >> 3); }
};

} // namespace brick
