#pragma once

#include "core/engine/geometry.h"

#include <cstdint>

namespace brick {

/// How many dots of each 8x8 tile are ink: 0 is paper and 64 is solid.
using Shade = std::uint8_t;
inline constexpr Shade kPaper = 0;
inline constexpr Shade kInk = 64;

/// Bayer's 8x8 ordered dither.
constexpr bool isDitheredInk(Shade shade, Point dot) {
    int threshold = 0;
    for (int bit = 0; bit < 3; ++bit)
        threshold = threshold << 2 | ((dot.x ^ dot.y) >> bit & 1) << 1 | (dot.y >> bit & 1);
    return shade > threshold;
}

/// What a shape is painted with: one shade, or a linear gradient.
class Brush {
public:
    constexpr Brush(Shade shade) : first_(shade), last_(shade) {}

    /// `first` at `from` and before it, `last` at `to` and beyond.
    constexpr Brush(Point from, Shade first, Point to, Shade last)
        : from_(from), axis_(to - from), first_(first), last_(from == to ? first : last) {}

    constexpr bool isSolid() const { return first_ == last_ && (first_ == kPaper || first_ >= kInk); }
    constexpr bool isInk(Point dot) const { return isDitheredInk(shadeAt(dot), dot); }

    constexpr Shade shadeAt(Point dot) const {
        if (first_ == last_)
            return first_;
        const int length = axis_.x * axis_.x + axis_.y * axis_.y;
        const int along = std::clamp((dot.x - from_.x) * axis_.x + (dot.y - from_.y) * axis_.y, 0, length);
        return (first_ * (length - along) + last_ * along + length / 2) / length;
    }

private:
    Point from_;
    Point axis_;
    Shade first_;
    Shade last_;
};

} // namespace brick
