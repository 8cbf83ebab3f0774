#include "app/window/play/swatches.h"

#include "core/engine/tint.h"
#include "emulator/look/argb.h"
#include "emulator/phone/skin.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPalette>

namespace brick::app {
namespace {

constexpr int kSwatchSize = 16;

/// `paint` fills a square of kSwatchSize.
QIcon makeSwatch(qreal radius, const std::function<void(QPainter&)>& paint) {
    const qreal ratio = qGuiApp->devicePixelRatio();
    QPixmap fill(QSize(kSwatchSize, kSwatchSize) * ratio);
    fill.setDevicePixelRatio(ratio);
    {
        QPainter painter(&fill);
        paint(painter);
    }
    QPixmap swatch = fill;
    swatch.fill(Qt::transparent);
    QPainter painter(&swatch);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(128, 128, 128, 160));
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(0.5, 0.5, kSwatchSize - 1, kSwatchSize - 1), radius, radius);
    QIcon icon(swatch.copy());

    const QPalette colours = QGuiApplication::palette();
    painter.setPen(colours.base().color());
    painter.setBrush(colours.highlight());
    painter.drawEllipse(QPointF(10.5, 10.5), 5.2, 5.2);
    painter.setPen(QPen(colours.highlightedText(), 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({{8.2, 10.7}, {9.9, 12.4}, {12.8, 8.8}}));
    painter.end();
    icon.addPixmap(swatch, QIcon::Normal, QIcon::On);
    return icon;
}

void paintSample(QPainter& painter, const Palette& palette) {
    using Slot = Scene::Slot;
    constexpr QPoint kSnake[] = {{9, 10}, {6, 10}, {3, 10}, {3, 7}, {3, 4}};
    const auto inkFor = [&](Scene::Mark mark) { return QColor(emulator::toArgb(inkOf(palette, mark))); };
    painter.fillRect(0, 0, kSwatchSize, kSwatchSize, QColor(emulator::toArgb(palette.paper)));
    for (int along = 0; const QPoint corner : kSnake) {
        painter.fillRect(QRect(corner, QSize(3, 3)), inkFor({Slot::Gradient, std::uint8_t(along)}));
        along += 63;
    }
    painter.fillRect(10, 3, 3, 3, inkFor({Slot::Accent}));
}

} // namespace

QIcon swatchOf(emulator::Cover cover) {
    return makeSwatch(kSwatchSize / 2.0, [colour = emulator::colourOf(cover)](QPainter& painter) {
        QLinearGradient sheen(0, 0, kSwatchSize, kSwatchSize);
        sheen.setStops({{0, colour.lighter(150)}, {0.5, colour}, {1, colour.darker(130)}});
        painter.fillRect(0, 0, kSwatchSize, kSwatchSize, sheen);
    });
}

QIcon swatchOf(const Palette& palette, const std::optional<Palette>& second) {
    return makeSwatch(3, [&](QPainter& painter) {
        paintSample(painter, palette);
        if (second) {
            painter.setClipRect(kSwatchSize / 2, 0, kSwatchSize, kSwatchSize);
            paintSample(painter, *second);
        }
    });
}

} // namespace brick::app
