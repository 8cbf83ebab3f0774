#pragma once

#include "core/engine/canvas.h"
#include "core/engine/palette.h"
#include "core/engine/scene.h"
#include "emulator/preferences.h"

#include <QImage>

namespace brick::emulator {

/// What a phone showed at one moment.
struct Still {
    Canvas frame;
    Scene scene;
    Palette palette;
};

enum class ScreenshotKind { Bare, Lcd, Phone };

/// Its size does not hang on the window's. The whole phone stands on a transparent ground.
QImage takeScreenshot(ScreenshotKind kind, const Still& still, const Options& options);

} // namespace brick::emulator
