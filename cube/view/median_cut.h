#pragma once

#include <QImage>

namespace brick::cube {

/// An RGB32 image as Indexed8, in 256 colours chosen for it. Qt's own conversion has a fixed palette, in
/// which a glow turns to rings.
QImage withOwnPalette(const QImage& image);

} // namespace brick::cube
