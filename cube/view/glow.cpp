#include "cube/view/glow.h"

#include <QtMath>

#include <array>
#include <cmath>

namespace brick::cube {
namespace {

/// Each channel of `light` is added to that of `pixel`, and stops at 255.
void addLight(QRgb& pixel, QRgb light) {
    constexpr QRgb kRedAndBlue = 0xff00ff;
    constexpr QRgb kGreen = 0x00ff00;
    const auto sum = [&](QRgb channels) {
        // The byte above each channel is empty, and takes its carry.
        const QRgb total = (pixel & channels) + (light & channels);
        return (total | ((total & ~channels) >> 8) * 0xff) & channels;
    };
    pixel = qRgb(0, 0, 0) | sum(kRedAndBlue) | sum(kGreen);
}

QRgb* rowOf(QImage& image, int y) {
    return reinterpret_cast<QRgb*>(image.scanLine(y));
}

} // namespace

Glow::Glow(QSize radii, Profile profile) : size_(2 * radii + QSize(1, 1)) {
    for (int ring = 0; ring < kRings; ++ring)
        rings_ += profile(float(ring) / (kRings - 1));
    for (int y = -radii.height(); y <= radii.height(); ++y) {
        for (int x = -radii.width(); x <= radii.width(); ++x) {
            const float across = 2.0F * x / size_.width();
            const float down = 2.0F * y / size_.height();
            pixels_ += uchar(std::min(std::sqrt(across * across + down * down), 1.0F) * (kRings - 1));
        }
    }
}

void Glow::addTo(QImage& image, QPoint centre, QColor colour) const {
    // Only a light near its brightest has a white core.
    const float white = 255 * std::pow(colour.valueF(), 3.0F);
    const QRgb rgb = colour.rgb();
    std::array<QRgb, kRings> lights{};
    std::ranges::transform(rings_, lights.begin(), [&](Shine ring) {
        const auto level = [&](int channel) {
            return std::min(qRound(channel * ring.colour + white * ring.white), 255);
        };
        return qRgb(level(qRed(rgb)), level(qGreen(rgb)), level(qBlue(rgb)));
    });

    // The outer rings are black, and the dimmer the light, the more of them are.
    const auto litRings = std::ranges::find(lights, qRgb(0, 0, 0)) - lights.begin();
    const qreal reach = qreal(litRings) / (kRings - 1);
    QRect whole({}, size_);
    whole.moveCenter(centre);
    const QRect area = whole & image.rect();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const qreal down = 2.0 * (y - centre.y()) / size_.height();
        const int halfWidth =
            qCeil(std::sqrt(std::max(reach * reach - down * down, 0.0)) * size_.width() / 2);
        const int right = std::min(centre.x() + halfWidth, area.right());
        const uchar* rings = &pixels_[(y - whole.top()) * whole.width()];
        QRgb* row = rowOf(image, y);
        for (int x = std::max(centre.x() - halfWidth, area.left()); x <= right; ++x)
            addLight(row[x], lights[rings[x - whole.left()]]);
    }
}

void addBeam(QImage& image, QLineF line, qreal reach, QColor colour) {
    const qreal length = line.length();
    if (length < 1)
        return;
    const QPointF along = (line.p2() - line.p1()) / length;
    const QRgb rgb = colour.rgb();
    const QRect area =
        QRectF(line.p1(), line.p2()).normalized().adjusted(-reach, -reach, reach, reach).toAlignedRect() &
        image.rect();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        QRgb* row = rowOf(image, y);
        for (int x = area.left(); x <= area.right(); ++x) {
            const QPointF offset = QPointF(x, y) - line.p1();
            const qreal aside = std::abs(offset.x() * along.y() - offset.y() * along.x());
            if (aside >= reach)
                continue;
            const qreal ahead = QPointF::dotProduct(offset, along);
            const qreal share = ahead < 0 || ahead > length ? 0 : (1 - aside / reach) * (1 - aside / reach);
            addLight(row[x], qRgb(int(qRed(rgb) * share), int(qGreen(rgb) * share), int(qBlue(rgb) * share)));
        }
    }
}

} // namespace brick::cube
