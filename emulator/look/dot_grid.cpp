#include "emulator/look/dot_grid.h"

#include "core/engine/canvas.h"

#include <cmath>
#include <tuple>

namespace brick::emulator {
namespace {

constexpr double kRealTallness = 0.22;
/// As shares of the pitch, at full strength.
constexpr double kColumnGap = 0.13;
constexpr double kRowGap = 0.18;
constexpr double kShadowOffset = 0.4;
/// How dark a shadow is at full strength.
constexpr double kShadowDepth = 0.42;

struct DotProfile {
    int pitch;
    /// In pixels; a fraction makes a fainter line.
    double gap;
    /// Each axis carries the square root of the shadow's depth, since the two are multiplied.
    double shadow;
};

std::uint8_t toShare(double value) {
    return std::uint8_t(std::lround(255 * std::clamp(value, 0.0, 1.0)));
}

/// How pixel `offset` of a dot is painted.
DotGrid::Band bandWithin(const DotProfile& dot, int offset) {
    // A shadow's edge is softened by one half-way step.
    const double edge = (offset + 0.5 - kShadowOffset * dot.pitch) / std::max(1.0, dot.pitch / 6.0);
    const double own = std::clamp(std::round(edge) / 2 + 0.5, 0.0, 1.0);
    const double gap = dot.gap > 1 ? std::round(dot.gap) : dot.gap;
    return {.cover = toShare(dot.pitch > 1 ? dot.pitch - gap - offset : 1),
            .ownShadow = toShare(own * dot.shadow),
            .priorShadow = toShare((1 - own) * dot.shadow)};
}

DotGrid::Axis layOutAxis(int length, int origin, int dots, const DotProfile& dot) {
    DotGrid::Axis axis;
    for (int pixel = 0; pixel < length; ++pixel) {
        const int offset = pixel - origin;
        const int cell = offset < 0 ? 0 : std::min(offset / dot.pitch, dots) + 1;
        DotGrid::Band band{};
        if (cell > 0)
            band = bandWithin(dot, offset - (cell - 1) * dot.pitch);
        // The margin is all gap.
        if (cell > dots)
            band.cover = 0;
        band.cell = std::uint8_t(cell);

        const auto look = [](const DotGrid::Band& b) {
            return std::tuple(b.cell, b.cover, b.ownShadow, b.priorShadow);
        };
        if (axis.empty() || look(axis.back()) != look(band)) {
            band.start = pixel;
            axis.push_back(band);
        }
        ++axis.back().length;
    }
    return axis;
}

} // namespace

PixelSize DotGrid::pitchOf(int width, const LcdOptions& options) {
    // Rounded up a little early: a dot 2 pixels wide is as near to true at 3 tall as at 2, and fills more
    // glass.
    constexpr double kRounding = 0.6;
    return {width, int(width * (1 + kRealTallness * options.tallness / 100) + kRounding)};
}

PixelSize DotGrid::pitchWithin(PixelSize room, const LcdOptions& options) {
    const int tallest = std::max(1, room.height / Canvas::kHeight);
    int width = std::clamp(room.width / Canvas::kWidth, 1, tallest);
    while (width > 1 && pitchOf(width, options).height > tallest + 1)
        --width;
    return {width, std::min(pitchOf(width, options).height, tallest)};
}

PixelSize DotGrid::extentOf(PixelSize pitch) {
    return {pitch.width * Canvas::kWidth, pitch.height * Canvas::kHeight};
}

DotGrid::DotGrid(PixelSize glass, PixelSize pitch, const Palette& palette, const LcdOptions& options)
    : glass_(glass), pitch_(pitch) {
    const PixelSize extent = extentOf(pitch);
    dots_ = {(glass.width - extent.width) / 2, (glass.height - extent.height) / 2, extent.width,
             extent.height};

    const double gaps = palette.gapStrength / 100.0 * options.gaps / 100;
    const double shadow = std::sqrt(kShadowDepth * palette.shadow / 100 * options.shadow / 100);
    columns_ = layOutAxis(glass.width, dots_.x, Canvas::kWidth,
                          {pitch.width, kColumnGap * gaps * pitch.width, shadow});
    rows_ = layOutAxis(glass.height, dots_.y, Canvas::kHeight,
                       {pitch.height, kRowGap * gaps * pitch.height, shadow});
}

} // namespace brick::emulator
