#pragma once

#include "core/engine/brush.h"
#include "core/engine/millis.h"

#include <cstdint>
#include <span>

namespace brick {

/// A sprite's dot: paper, seven greys in eighths, ink, or transparent.
enum class Pixel : std::uint8_t { Paper = 0, Ink = 8, Clear = 9 };

/// `pixel` must not be Clear.
constexpr Shade shadeOf(Pixel pixel) {
    return int(pixel) * kInk / int(Pixel::Ink);
}

/// Applied in this order: flips, then clockwise quarter turns.
struct Transform {
    bool flipX = false;
    bool flipY = false;
    std::uint8_t quarterTurns = 0;

    constexpr bool isIdentity() const { return !flipX && !flipY && quarterTurns % 4 == 0; }

    /// Where the dot `at` of a `width` by `height` picture lands.
    constexpr Point map(Point at, int width, int height) const {
        const Point p{flipX ? width - 1 - at.x : at.x, flipY ? height - 1 - at.y : at.y};
        switch (quarterTurns % 4) {
        case 1:
            return {height - 1 - p.y, p.x};
        case 2:
            return {width - 1 - p.x, height - 1 - p.y};
        case 3:
            return {p.y, width - 1 - p.x};
        default:
            return p;
        }
    }
};

/// A place in an animation.
struct Playhead {
    /// It counts on past the last frame; Painter wraps it round.
    int frame = 0;
    /// Until the next frame.
    Millis left{};
};

/// Equal-sized frames, read in place.
///
/// A monochrome frame is an ink plane followed by an opacity plane, both in the canvas's byte order.
/// A grey frame is one Pixel a nibble, row by row, low nibble first.
struct Sprite {
    const std::uint8_t* data = nullptr;
    std::uint8_t width = 0;
    std::uint8_t height = 0;
    std::uint16_t frameCount = 0;
    bool isGrey = false;
    /// A monochrome sprite with no transparent dot may leave out its opacity planes.
    bool isOpaque = false;
    /// Each frame has a time of its own. The times lie just before `data`.
    bool isTimed = false;

    constexpr bool isNull() const { return frameCount == 0; }
    constexpr int planeSize() const { return width * ((height + 7) / 8); }
    constexpr int frameSize() const {
        return isGrey ? (width * height + 1) / 2 : (isOpaque ? 1 : 2) * planeSize();
    }
    constexpr const std::uint8_t* frameData(int frame) const { return data + frame * frameSize(); }

    /// In milliseconds. Empty unless it is timed.
    std::span<const std::uint16_t> frameTimes() const {
        const auto* end = reinterpret_cast<const std::uint16_t*>(data);
        return {end - (isTimed ? frameCount : 0), end};
    }
    /// The sum of the frameTimes().
    Millis length() const;
    /// Where it is `time` after its start. `usual` is each frame's time if it has none of its own.
    Playhead playheadAt(Millis time, Millis usual = kForever) const;

    Pixel pixel(int frame, Point at) const;

    /// The inverse of pixel(): writes a frame of this shape, given row by row, into zeroed bytes.
    void encode(std::span<const Pixel> pixels, std::uint8_t* frameBytes) const;
};

} // namespace brick
