#pragma once

#include "core/engine/geometry.h"
#include "core/engine/palette.h"
#include "emulator/look/lcd_options.h"

#include <vector>

namespace brick::emulator {

struct PixelSize {
    int width = 0;
    int height = 0;

    friend bool operator==(PixelSize, PixelSize) = default;
};

/// Where the dots lie on the glass and what one looks like, in device pixels. Every dot has the same whole
/// number of pixels, which keeps them even and crisp at any size and scaling.
class DotGrid {
public:
    /// A run of pixels along one axis that are painted alike. A pixel's shares are the products of those of
    /// its column and its row. Shares run from 0 to 255.
    struct Band {
        int start;
        int length;
        /// The column or row in an LcdPicture.
        std::uint8_t cell;
        /// How much is dot, rather than gap.
        std::uint8_t cover;
        /// How much lies in the shadow of its own cell, and of the cell before.
        std::uint8_t ownShadow;
        std::uint8_t priorShadow;

        friend bool operator==(const Band&, const Band&) = default;
    };
    using Axis = std::vector<Band>;

    /// The size of a dot, gap included, that is `width` pixels wide.
    static PixelSize pitchOf(int width, const LcdOptions& options);
    /// The largest pitch at which all dots fit `room`; one pixel if none does. A dot is made a pixel flatter
    /// before it is made narrower.
    static PixelSize pitchWithin(PixelSize room, const LcdOptions& options);
    /// The size of all the dots together.
    static PixelSize extentOf(PixelSize pitch);

    DotGrid() = default;
    /// Centres the dots on the glass.
    DotGrid(PixelSize glass, PixelSize pitch, const Palette& palette, const LcdOptions& options);

    PixelSize glass() const { return glass_; }
    PixelSize pitch() const { return pitch_; }
    Rect dots() const { return dots_; }
    /// These cover the glass from edge to edge.
    const Axis& columns() const { return columns_; }
    const Axis& rows() const { return rows_; }

    friend bool operator==(const DotGrid&, const DotGrid&) = default;

private:
    PixelSize glass_;
    PixelSize pitch_{1, 1};
    Rect dots_;
    Axis columns_;
    Axis rows_;
};

} // namespace brick::emulator
