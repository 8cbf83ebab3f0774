#include "emulator/lcd/lcd_panel.h"

namespace brick::emulator {
namespace {

QRect qRectOf(Rect rect) {
    return {rect.x, rect.y, rect.width, rect.height};
}

float millisecondsOf(const QElapsedTimer& timer) {
    return float(timer.nsecsElapsed()) / 1e6F;
}

} // namespace

LcdPanel::LcdPanel(QObject* parent) : QObject(parent) {
    timer_.setTimerType(Qt::PreciseTimer);

    connect(&timer_, &QTimer::timeout, this, &LcdPanel::tick);
    connect(this, &LcdPanel::changed, this, [this] { isRasterStale_ = true; });
}

QRect LcdPanel::dots() const {
    return qRectOf(grid().dots());
}

QRegion LcdPanel::rasterise() {
    if (!std::exchange(isRasterStale_, false) || image_.isNull())
        return {};
    QRegion painted;
    for (const Rect area : raster_.paint(model_.picture(), pixelsOf(image_)))
        painted += qRectOf(area);
    return painted;
}

void LcdPanel::setLook(const Palette& palette, const LcdOptions& options) {
    if (palette == model_.palette() && options == model_.options())
        return;
    model_.setLook(palette, options);
    layOut(grid().glass(), grid().pitch());
    emit changed();
}

void LcdPanel::setGeometry(PixelSize glass, PixelSize pitch) {
    if (glass != grid().glass() || pitch != grid().pitch())
        layOut(glass, pitch);
}

void LcdPanel::layOut(PixelSize glass, PixelSize pitch) {
    raster_.setGrid(DotGrid(glass, pitch, model_.palette(), model_.options()));
    if (image_.size() != toQSize(glass))
        image_ = QImage(toQSize(glass), QImage::Format_RGB32);
    isRasterStale_ = true;
}

void LcdPanel::show(const Canvas& frame, const Scene& scene) {
    // Each picture shows the crystal as it will be when the next is due, so a key is answered at once.
    const float elapsed = timer_.isActive() ? millisecondsOf(sinceTick_) : LcdModel::kFrameMs;
    model_.show(frame, scene);
    model_.advance(elapsed);
    sinceTick_.start();
    if (model_.isMoving())
        timer_.start(LcdModel::kFrameMs);
    emit changed();
}

void LcdPanel::showAtOnce(const Canvas& frame, const Scene& scene) {
    model_.show(frame, scene);
    model_.settle();
    timer_.stop();
    emit changed();
}

void LcdPanel::tick() {
    model_.advance(millisecondsOf(sinceTick_));
    sinceTick_.start();
    if (!model_.isMoving()) {
        timer_.stop();
    } else if (const int interval = model_.nextFrameMs(timer_.interval()); interval != timer_.interval()) {
        timer_.start(interval);
    }
    emit changed();
}

} // namespace brick::emulator
