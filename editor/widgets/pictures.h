#pragma once

// The pack's art as Qt images, in a palette's colours.

#include "core/engine/canvas.h"
#include "core/engine/palette.h"
#include "pack/picture.h"

#include <QIcon>
#include <QImage>

namespace brick::editor {

QColor toQColor(Colour colour);

/// A grey is the blend that its dither gives from afar. Clear is transparent.
QColor colourOf(Pixel pixel, const Palette& palette);

QImage imageOf(const Picture& picture, const Palette& palette);
QImage imageOf(const Canvas& canvas, const Palette& palette);

/// `image` in the middle of a tile of `size`: enlarged by a whole factor, or else smoothly reduced.
QPixmap tileOf(const QImage& image, QSize size, const QColor& background);

/// An icon that keeps its colours when it is selected.
QIcon untinted(const QPixmap& pixmap);

/// What shows through transparent dots.
QBrush chequerBrush(const QColor& base, int squareSize);

} // namespace brick::editor
