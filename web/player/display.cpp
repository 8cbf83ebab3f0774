#include "web/player/display.h"

#include "web/player/browser.h"

namespace brick::web {

using namespace emulator;

void Display::resize(PixelSize glass, PixelSize room) {
    glass_ = glass;
    room_ = room;
    pixels_.resize(std::size_t(glass.width) * glass.height);
    // Resizing has cleared the canvas.
    raster_.setGrid({});
    layOut();
}

void Display::setLook(const Palette& palette, const LcdOptions& options) {
    if (palette == model_.palette() && options == model_.options())
        return;
    model_.setLook(palette, options);
    layOut();
}

void Display::layOut() {
    const LcdOptions& options = model_.options();
    raster_.setGrid(DotGrid(glass_, DotGrid::pitchWithin(room_, options), model_.palette(), options));
    isStale_ = true;
}

Millis Display::update(const Canvas& frame, const Scene& scene, Millis elapsed) {
    const bool wasMoving = model_.isMoving();
    const bool isNew = frame != frame_ || scene != scene_;
    if (isNew)
        model_.show(frame, scene);
    // A new frame is at least one picture on, so that a key is answered at once.
    const int fadedMs = std::max(wasMoving ? elapsed.count() : 0, isNew ? LcdModel::kFrameMs : 0);
    if (!frame_)
        model_.settle();
    else if (fadedMs > 0)
        model_.advance(float(fadedMs));
    frame_ = frame;
    scene_ = scene;
    frameMs_ = model_.nextFrameMs(isNew ? LcdModel::kFrameMs : frameMs_);
    if (fadedMs > 0 || isStale_)
        paint();
    return model_.isMoving() ? Millis(frameMs_) : kForever;
}

void Display::paint() {
    // A canvas wants red and blue the other way round. There are far fewer cells to swap than pixels.
    for (const auto layer : {&LcdPicture::ink, &LcdPicture::paper, &LcdPicture::gap})
        std::ranges::transform(model_.picture().*layer, (swapped_.*layer).begin(), [](Argb colour) {
            return (colour & 0xff00ff00) | (colour >> 16 & 0xff) | (colour & 0xff) << 16;
        });
    for (const Rect area : raster_.paint(swapped_, pixels_))
        browser::showPixels(pixels_.data(), area.x, area.y, area.width, area.height);
    isStale_ = false;
}

} // namespace brick::web
