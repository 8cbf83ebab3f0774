#pragma once

// From a picture's lightness to the LCD's ink and paper.

#include "editor/formats/fit/fit.h"

namespace brick::editor::formats {

class InkConverter {
public:
    /// Fills in the shading and the threshold, unless they were chosen.
    InkConverter(const Drawing& drawing, Choices& choices);

    /// How many different lightnesses the picture has.
    int levels() const { return levels_; }
    bool hasClear() const { return hasClear_; }
    /// Whether every level stays apart from the others.
    bool isLossless() const { return shading_ == Shading::Greys ? hasOurGreys_ : levels_ <= 2; }

    /// `frame` holds lightnesses, as a Drawing's do.
    Picture pictureOf(const QImage& frame) const;

private:
    /// The threshold becomes middle grey, and the picture's own extremes become solid.
    Shade shadeFor(int lightness) const;

    int levels_ = 0;
    int darkest_ = 255;
    int lightest_ = 0;
    bool hasClear_ = false;
    bool hasOurGreys_ = true;
    Shading shading_;
    int threshold_;
    bool inverts_;
    bool isStill_;
};

/// How many pixels, across, the dots of enlarged pixel art have; 1 for any other picture.
int proposedZoom(const Drawing& drawing);

/// The mean lightness of an area, or kClear if most of it is transparent.
uchar meanOf(const QImage& frame, QRect area);

} // namespace brick::editor::formats
