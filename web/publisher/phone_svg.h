#pragma once

// The phone as the page draws it. Outlines and print are vectors, so they are sharp at any size, and only the
// shading is a picture.

#include "emulator/preferences.h"

class QImage;

namespace brick::web {

/// With a hole for the LCD.
QString phoneSvg(emulator::Cover cover);
QString touchPadSvg();
/// The measures of the body, the glass and the dots as CSS properties, in millimetres.
QString phoneMeasures();

/// `format` is "png" or "jpeg".
QString dataUrlOf(const QImage& picture, const char* format, int quality = -1);

} // namespace brick::web
