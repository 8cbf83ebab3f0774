#pragma once

#include "core/engine/canvas.h"
#include "core/engine/palette.h"
#include "core/engine/scene.h"
#include "emulator/phone/phone_layout.h"

#include <QImage>

namespace brick::emulator {

/// What a phone showed at one moment.
struct ScreenContents {
    Canvas frame;
    Scene scene;
    Palette palette;
};

/// A phone showing `screen`, on a transparent background.
QImage renderPhone(const PhoneLayout& layout, const ScreenContents& screen, const Options& options);

enum class ScreenshotKind { Bare, Lcd, Phone };

/// Its size does not depend on the window's. The whole phone has a transparent background.
QImage takeScreenshot(ScreenshotKind kind, const ScreenContents& screen, const Options& options);

} // namespace brick::emulator
