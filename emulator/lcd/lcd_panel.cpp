#include "emulator/lcd/lcd_panel.h"

#include <QPainter>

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
}

QRect LcdPanel::dots() const {
    return qRectOf(grid().dots());
}

QRegion LcdPanel::takeChanges() {
    QRegion changes;
    for (const Rect area : raster_.takeChanges(model_.picture()))
        changes += qRectOf(area);
    return changes;
}

void LcdPanel::paint(QPainter& painter, QPoint corner) const {
    // In strips that stay in the processor's cache. That is quicker than keeping an image of the whole glass.
    constexpr int kStripHeight = 32;
    QRect area({}, toQSize(grid().glass()));
    if (painter.hasClipping())
        area &= painter.clipBoundingRect().toAlignedRect().translated(-corner);
    if (area.isEmpty())
        return;
    QImage strip(area.width(), kStripHeight, QImage::Format_RGB32);
    for (int top = area.top(); top <= area.bottom(); top += kStripHeight) {
        const Rect part{area.x(), top, area.width(), std::min(kStripHeight, area.bottom() + 1 - top)};
        raster_.paintArea(model_.picture(), part, pixelsOf(strip).data(), strip.width());
        painter.drawImage(corner + QPoint(part.x, part.y), strip, QRect(0, 0, part.width, part.height));
    }
}

QImage LcdPanel::image() const {
    QImage glass(toQSize(grid().glass()), QImage::Format_RGB32);
    raster_.paintArea(model_.picture(), {0, 0, glass.width(), glass.height()}, pixelsOf(glass).data(),
                      glass.width());
    return glass;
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
