#pragma once

// The colours of the LCD's cells, from a palette and a scene.

#include "core/engine/scene.h"
#include "emulator/lcd/lcd_options.h"
#include "emulator/lcd/lcd_picture.h"

namespace brick::emulator {

/// Fills in the paper and the gaps: backlight, and any traces.
void lightReflector(LcdPicture& picture, const Palette& palette, const LcdOptions& options);

/// The ink of whatever `scene` has at `dot`.
Argb inkAt(Point dot, const Scene& scene, const Palette& palette);

} // namespace brick::emulator
