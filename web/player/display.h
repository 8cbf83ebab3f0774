#pragma once

#include "emulator/look/lcd_model.h"
#include "emulator/look/raster_lcd.h"

namespace brick::web {

/// The LCD on the page's canvas.
class Display {
public:
    /// The dots get as large as fit `room`. Both are in device pixels.
    void resize(emulator::PixelSize glass, emulator::PixelSize room);
    void setLook(const Palette& palette, const emulator::LcdOptions& options);
    const Palette& palette() const { return model_.palette(); }

    /// Lets `elapsed` pass and paints what has changed. Gives the time until the next picture is due.
    Millis update(const Canvas& frame, const Scene& scene, Millis elapsed);

private:
    void layOut();
    void paint();

    emulator::LcdModel model_;
    emulator::RasterLcd raster_;
    emulator::LcdPicture swapped_;
    emulator::PixelSize glass_;
    emulator::PixelSize room_;
    std::vector<emulator::Argb> pixels_;
    std::optional<Canvas> frame_;
    Scene scene_;
    int frameMs_ = 0;
    bool isStale_ = true;
};

} // namespace brick::web
