#include "editor/playtest/heat_map.h"

#include <QPainter>

#include <cmath>

namespace brick::editor {

void paintHeatMap(QPainter& painter, const std::array<int, kCellCount>& counts) {
    // Text is laid out at this many units to a cell, since fonts have whole sizes.
    constexpr int kUnits = 32;
    // Where deaths are spread thin, chance alone must not make a cell look deadly.
    constexpr int kLeastForRed = 10;
    const int hottest = std::max(std::ranges::max(counts), kLeastForRed);

    painter.scale(1.0 / kUnits, 1.0 / kUnits);
    QFont font = painter.font();
    font.setPixelSize(kUnits / 2);
    font.setHintingPreference(QFont::PreferNoHinting);
    painter.setFont(font);
    for (int index = 0; index < kCellCount; ++index) {
        if (counts[index] == 0)
            continue;
        const float heat = std::sqrt(float(counts[index] - 1) / float(hottest - 1));
        const Cell cell = Cell::number(index);
        const QRectF tile(cell.x() * kUnits + 1, cell.y() * kUnits + 1, kUnits - 2, kUnits - 2);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor::fromHsvF((1 - heat) * 0.14F, 0.45F + 0.5F * heat, 1 - 0.25F * heat * heat,
                                          0.55F + 0.4F * heat));
        painter.drawRoundedRect(tile, 4, 4);
        painter.setPen(heat > 0.7F ? Qt::white : Qt::black);
        painter.drawText(tile, Qt::AlignCenter, QString::number(counts[index]));
    }
}

} // namespace brick::editor
