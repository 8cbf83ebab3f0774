#include "emulator/look/lcd_model.h"

#include "core/engine/tint.h"
#include "emulator/look/reflector.h"

namespace brick::emulator {
namespace {

constexpr Point dotAt(int index) {
    return {index % Canvas::kWidth, index / Canvas::kWidth};
}

Point centreOf(int cell, const Scene& scene) {
    const int size = scene.cellSize;
    return {scene.area.x + cell % scene.columns() * size + size / 2,
            scene.area.y + cell / scene.columns() * size + size / 2};
}

} // namespace

LcdModel::LcdModel() {
    setLook({}, {});
}

void LcdModel::setLook(const Palette& palette, const LcdOptions& options) {
    palette_ = palette;
    options_ = options;
    lightReflector(plain_, palette, options);
    plain_.ink.fill(toArgb(palette.ink) & ~kOpaque);
    chooseInks();
    compose();
}

void LcdModel::show(const Canvas& frame, const Scene& scene) {
    const bool hasEaten = scene.burstCell >= 0 && scene.burstCell != scene_.burstCell && scene.columns() > 0;
    if (hasEaten && glows() && !options_.reducesMotion)
        burst_ = Burst{centreOf(scene.burstCell, scene), toArgb(palette_.accent)};
    scene_ = scene;
    response_.setTarget(frame);
    if (palette_.colouring == Colouring::Coloured)
        chooseInks();
}

void LcdModel::advance(float milliseconds) {
    if (options_.isFluid && scene_.stepTime > Millis::zero())
        response_.advanceEvenly(milliseconds / float(scene_.stepTime.count()));
    else
        response_.advance(milliseconds, float(palette_.ghosting * options_.ghosting) / (100 * 100));
    if (burst_) {
        burst_->progress += milliseconds / Burst::kMilliseconds;
        if (burst_->progress >= 1)
            burst_.reset();
    }
    compose();
}

void LcdModel::settle() {
    response_.advanceEvenly(1);
    burst_.reset();
    compose();
}

int LcdModel::nextFrameMs(int lastMs) const {
    // A plain fade slows as it goes, so its later pictures can stand further apart. Bursts and fluid motion
    // do not.
    constexpr int kSlowestFrameMs = 33;
    const bool isPlainFade = palette_.colouring == Colouring::Monochrome && !options_.isFluid;
    return isPlainFade ? std::min(lastMs * 3 / 2, kSlowestFrameMs) : kFrameMs;
}

void LcdModel::chooseInks() {
    // A dot that is clearing keeps the colour that it had.
    for (int dot = 0; dot < Response::kDots; ++dot)
        if (response_.isTarget(dot))
            plain_.ink[LcdPicture::cellOf(dotAt(dot))] = toArgb(inkAt(palette_, scene_, dotAt(dot)));
}

void LcdModel::compose() {
    for (int y = 0; y < Canvas::kHeight; ++y) {
        Argb* const inks = &plain_.ink[LcdPicture::cellOf({0, y})];
        for (int x = 0; x < Canvas::kWidth; ++x)
            inks[x] = (inks[x] & ~kOpaque) | Argb(int(response_.level(y * Canvas::kWidth + x) * 255)) << 24;
    }
    if (glows()) {
        glowing_ = plain_;
        addGlow(glowing_, palette_.glow, burst_);
    }
}

} // namespace brick::emulator
