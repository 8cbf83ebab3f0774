#pragma once

#include "core/engine/scene.h"
#include "emulator/look/lcd_model.h"
#include "emulator/look/raster_lcd.h"
#include "emulator/preferences.h"

#include <QImage>

#include <memory>

namespace brick::emulator {

/// Paints the frames of a clip as the window would show them. Make it on the GUI thread; after that any one
/// thread may use it.
class ClipPainter {
public:
    enum class Subject { Lcd, Phone };

    ClipPainter(Subject subject, const Palette& palette, const Options& options, bool isDark);

    /// The picture once `frame` has been on the LCD for a time, with what is left of those before it.
    QImage paint(const Canvas& frame, const Scene& scene, Millis shownFor);

private:
    std::unique_ptr<LcdModel> model_ = std::make_unique<LcdModel>();
    std::unique_ptr<RasterLcd> raster_ = std::make_unique<RasterLcd>();
    QImage lcd_;
    /// These three are for the whole phone alone.
    QImage skin_;
    QImage picture_;
    QPoint glassCorner_;
    bool isFirst_ = true;
};

} // namespace brick::emulator
