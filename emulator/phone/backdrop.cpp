#include "emulator/phone/backdrop.h"

#include "emulator/look/argb.h"
#include "emulator/phone/skin.h"

#include <QPainter>

#include <cmath>

namespace brick::emulator {
namespace {

struct Wall {
    float saturation;
    /// Lightness level with the LCD, and at the foot.
    float lit;
    float shaded;
};

/// Indexed by Ambience.
constexpr Wall kWalls[] = {{0.30F, 0.91F, 0.76F}, {0.20F, 0.20F, 0.08F}, {0.20F, 0.075F, 0.02F}};

} // namespace

Backdrop::Backdrop(Cover cover, Ambience ambience, int height, qreal pixelRatio) {
    constexpr float kBrightestAt = 0.3F;
    constexpr int kDotsAcross = 4;
    const Wall wall = kWalls[int(ambience)];
    const QColor body = colourOf(cover);
    const auto shade = [&](float lightness) {
        return QColor::fromHslF(body.hslHueF(), std::min(wall.saturation, 1.2F * body.hslSaturationF()),
                                lightness)
            .rgb();
    };
    const Argb lit = shade(wall.lit);
    const Argb shaded = shade(wall.shaded);
    const Argb ink = shade(ambience == Ambience::Light ? 0.3F : 0.7F);
    const int pitch = qRound(16 * pixelRatio);
    const int dot = qRound(2 * pixelRatio);

    column_ = QImage(kDotsAcross * pitch, std::max(height, 1), QImage::Format_RGB32);
    for (int y = 0; y < column_.height(); ++y) {
        const float away = (float(y) / float(column_.height()) - kBrightestAt) / (1 - kBrightestAt);
        const float dusk = away * away;
        const Argb ground = mix(lit, shaded, unsigned(255 * dusk));
        auto* const line = reinterpret_cast<Argb*>(column_.scanLine(y));
        std::fill_n(line, column_.width(), ground);
        if (ambience != Ambience::LightsOut && (y + pitch / 2) % pitch < dot)
            for (int x = pitch / 2; x < column_.width(); x += pitch)
                std::fill_n(line + x, dot, mix(ground, ink, unsigned(20 * (1 - dusk))));
    }
}

void Backdrop::paint(QPainter& painter, const QRect& area) const {
    // A brush would do, but Qt starts threads to fill with one.
    const int width = column_.width();
    for (int left = area.x() - area.x() % width; left <= area.right(); left += width) {
        const QRect part = area & QRect(left, 0, width, column_.height());
        if (!part.isEmpty())
            painter.drawImage(part.topLeft(), column_, part.translated(-left, 0));
    }
}

} // namespace brick::emulator
