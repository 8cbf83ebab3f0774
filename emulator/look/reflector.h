#pragma once

#include "emulator/look/lcd_options.h"
#include "emulator/look/lcd_picture.h"

namespace brick::emulator {

/// Fills in the paper and the gaps: backlight, and any traces.
void lightReflector(LcdPicture& picture, const Palette& palette, const LcdOptions& options);

} // namespace brick::emulator
