#include "emulator/overlays/frame_overlays.h"

#include "emulator/phone/phone_widget.h"
#include "emulator/runner.h"
#include "support/canvas_image.h"

#include <QPainter>

namespace brick::emulator {

RawFrameOverlay::RawFrameOverlay(PhoneWidget& phone) : phone_(phone) {
    connect(&phone, &PhoneWidget::lcdChanged, this, &Overlay::changed);
}

void RawFrameOverlay::paint(QPainter& painter, Stage& stage) {
    if (phone_.source() == nullptr)
        return;
    const QRect panel(stage.corner + QPoint(1, 1),
                      QSize(Canvas::kWidth, Canvas::kHeight) * qRound(2 * stage.ratio));
    painter.fillRect(panel.adjusted(-1, -1, 1, 1), Qt::darkGray);
    painter.drawImage(panel, toImage(phone_.source()->frame()));
    stage.corner.ry() += panel.height() + qRound(4 * stage.ratio);
}

GridOverlay::GridOverlay(PhoneWidget& phone, const Runner& runner) : phone_(phone), runner_(runner) {
    connect(&runner, &PhoneSource::frameChanged, this, &Overlay::changed);
}

void GridOverlay::paint(QPainter& painter, Stage& stage) {
    Scene scene;
    if (phone_.source() == &runner_ && runner_.app() != nullptr)
        runner_.app()->describe(scene);
    if (scene.area.isEmpty())
        scene = {.area = Canvas::kBounds, .cellSize = 8};

    const int width = stage.dots.width() / Canvas::kWidth;
    const int height = stage.dots.height() / Canvas::kHeight;
    const QRect area(stage.dots.x() + scene.area.x * width, stage.dots.y() + scene.area.y * height,
                     scene.area.width * width, scene.area.height * height);
    const QColor colour(0xe0, 0x20, 0x90, 150);
    for (int x = 0; x <= area.width(); x += scene.cellSize * width)
        painter.fillRect(area.x() + x - 1, area.y(), 1, area.height(), colour);
    for (int y = 0; y <= area.height(); y += scene.cellSize * height)
        painter.fillRect(area.x(), area.y() + y - 1, area.width(), 1, colour);
}

} // namespace brick::emulator
