#include "emulator/lcd/lcd_widget.h"

#include "emulator/device_pixels.h"

#include <QPaintEvent>

namespace brick::emulator {
namespace {

QSize withMargin(PixelSize pitch) {
    return toQSize(DotGrid::extentOf(pitch)) + 2 * toQSize(pitch);
}

} // namespace

LcdWidget::LcdWidget(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Phone screen"));
    connect(&panel_, &LcdPanel::changed, this, [this] { updatePixels(*this, panel_.takeChanges()); });
}

void LcdWidget::setFrame(const Canvas& frame, const Scene& scene) {
    if (isVisible())
        panel_.show(frame, scene);
    else
        panel_.showAtOnce(frame, scene);
}

void LcdWidget::setLook(const Palette& palette, const LcdOptions& options) {
    panel_.setLook(palette, options);
}

QSize LcdWidget::sizeHint() const {
    return withMargin(DotGrid::pitchOf(4, panel_.model().options()));
}

QSize LcdWidget::minimumSizeHint() const {
    return withMargin({1, 1});
}

void LcdWidget::paintEvent(QPaintEvent* event) {
    const PixelSize glass = toPixelSize(deviceSizeOf(*this));
    panel_.setGeometry(glass, DotGrid::pitchWithin(glass, panel_.model().options()));
    QPainter painter(this);
    painter.setClipRect(event->rect());
    useDevicePixels(painter);
    panel_.paint(painter);
}

QImage renderLcd(const Canvas& frame, const Palette& palette, int dotWidth, const Scene& scene,
                 const LcdOptions& options) {
    const PixelSize pitch = DotGrid::pitchOf(dotWidth, options);
    const auto panel = std::make_unique<LcdPanel>();
    panel->setLook(palette, options);
    panel->setGeometry(toPixelSize(withMargin(pitch)), pitch);
    panel->showAtOnce(frame, scene);
    return panel->image();
}

} // namespace brick::emulator
