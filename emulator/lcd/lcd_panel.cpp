#include "emulator/lcd/lcd_panel.h"

namespace brick::emulator {
namespace {

constexpr int kFrameMs = 16;
/// A plain fade slows as it goes, so its later pictures can stand further apart. Bursts and fluid motion do
/// not.
constexpr int kSlowestFrameMs = 33;

float millisecondsOf(const QElapsedTimer& timer) {
    return float(timer.nsecsElapsed()) / 1e6F;
}

} // namespace

LcdPanel::LcdPanel(QObject* parent) : QObject(parent) {
    timer_.setTimerType(Qt::PreciseTimer);

    connect(&timer_, &QTimer::timeout, this, &LcdPanel::tick);
    connect(this, &LcdPanel::changed, this, [this] { isRasterStale_ = true; });
}

QRegion LcdPanel::rasterise() {
    return std::exchange(isRasterStale_, false) ? raster_.paint(model_.picture()) : QRegion();
}

void LcdPanel::setLook(const Palette& palette, const LcdOptions& options) {
    if (palette == model_.palette() && options == model_.options())
        return;
    model_.setLook(palette, options);
    layOut(grid_.glass(), grid_.pitch());
    emit changed();
}

void LcdPanel::setGeometry(QSize glass, QSize pitch) {
    if (glass != grid_.glass() || pitch != grid_.pitch())
        layOut(glass, pitch);
}

void LcdPanel::layOut(QSize glass, QSize pitch) {
    grid_ = DotGrid(glass, pitch, model_.palette(), model_.options());
    raster_.setGrid(grid_);
    isRasterStale_ = true;
}

void LcdPanel::show(const Canvas& frame, const Scene& scene) {
    // Each picture shows the crystal as it will be when the next is due, so a key is answered at once.
    const float elapsed = timer_.isActive() ? millisecondsOf(sinceTick_) : kFrameMs;
    model_.show(frame, scene);
    model_.advance(elapsed);
    sinceTick_.start();
    if (model_.isMoving())
        timer_.start(kFrameMs);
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
    } else if (model_.palette().colouring == Colouring::Monochrome && !model_.options().isFluid) {
        timer_.start(std::min(timer_.interval() * 3 / 2, kSlowestFrameMs));
    }
    emit changed();
}

} // namespace brick::emulator
