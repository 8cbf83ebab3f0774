#pragma once

#include "app/window/device/drawing.h"

namespace brick::app {

inline constexpr QSize kPicoSize(200, 484);

/// The middle of a pin's pad, by its physical number, for a Pico with its USB socket at the top.
QPointF picoPad(int number);
/// Such as "GP18" or "GND".
QString picoPinName(int number);

/// At the origin. If any pins are `used`, all are numbered and those stand out.
void addPico(Drawing& drawing, const QList<int>& used = {});

/// Three pictures: hold BOOTSEL, plug in, and see the drive.
Drawing drawBootsel(const DrawingColours& colours);

} // namespace brick::app
