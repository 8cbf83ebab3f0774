#pragma once

#include "core/engine/scene.h"
#include "emulator/look/glow.h"
#include "emulator/look/lcd_options.h"
#include "emulator/look/response.h"

namespace brick::emulator {

/// Turns frames and time into the picture that both painters draw.
class LcdModel {
public:
    /// The time between pictures just after a new frame.
    static constexpr int kFrameMs = 16;

    LcdModel();

    void setLook(const Palette& palette, const LcdOptions& options);
    void show(const Canvas& frame, const Scene& scene);
    void advance(float milliseconds);
    /// Jumps to where the picture would come to rest.
    void settle();

    bool isMoving() const { return !response_.moving().empty() || burst_; }
    /// How long to wait for the next picture, after waiting `lastMs` for this one.
    int nextFrameMs(int lastMs) const;
    const Palette& palette() const { return palette_; }
    const LcdOptions& options() const { return options_; }
    const LcdPicture& picture() const { return glows() ? glowing_ : plain_; }

private:
    bool glows() const { return palette_.colouring == Colouring::Coloured && palette_.glow > 0; }
    void chooseInks();
    void compose();

    Palette palette_;
    LcdOptions options_;
    Scene scene_;
    Response response_;
    std::optional<Burst> burst_;
    LcdPicture plain_;
    LcdPicture glowing_;
};

} // namespace brick::emulator
