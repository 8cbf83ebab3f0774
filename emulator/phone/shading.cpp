#include "emulator/phone/shading.h"

#include <QPainter>
#include <QPainterPath>
#include <QVector2D>

#include <cmath>
#include <vector>

namespace brick::emulator {
namespace {

QVector2D between(QVector2D from, QVector2D to, float share) {
    return from + (to - from) * share;
}

/// An outline, blurred: 1 deep inside, one half on the edge, 0 far outside.
class BlurredOutline {
public:
    BlurredOutline(const QPainterPath& outline, float softness)
        : cellsPerUnit_(kCellsPerSoftness / softness) {
        const qreal margin = 2.6 * softness;
        const QRectF area = outline.controlPointRect().adjusted(-margin, -margin, margin, margin);
        origin_ = area.topLeft();
        QImage mask((area.size() * cellsPerUnit_).toSize(), QImage::Format_ARGB32_Premultiplied);
        mask.fill(0);
        QPainter painter(&mask);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillPath(toUnits().inverted().map(outline), Qt::white);

        size_ = mask.size();
        const auto* pixels = reinterpret_cast<const QRgb*>(mask.constBits());
        values_.resize(size_.width() * size_.height());
        std::transform(pixels, pixels + values_.size(), values_.begin(),
                       [](QRgb pixel) { return float(qAlpha(pixel)) / 255; });
        blur(1);
        blur(size_.width());
    }

    QSize size() const { return size_; }
    float at(int x, int y) const { return values_[y * size_.width() + x]; }
    QTransform toUnits() const {
        return {1 / cellsPerUnit_, 0, 0, 1 / cellsPerUnit_, origin_.x(), origin_.y()};
    }

    /// Points inwards, and is 1 long on a straight edge. The cell must not be on the border.
    QVector2D slopeAt(int x, int y) const {
        return QVector2D(at(x + 1, y) - at(x - 1, y), at(x, y + 1) - at(x, y - 1)) *
               (1.25F * kCellsPerSoftness);
    }

    /// The slopes along a line that may lie between rows.
    std::vector<QVector2D> slopesAlong(float y) const {
        const int row = std::clamp(int(y), 1, size_.height() - 3);
        std::vector<QVector2D> slopes(size_.width());
        for (int x = 1; x < size_.width() - 1; ++x)
            slopes[x] = between(slopeAt(x, row), slopeAt(x, row + 1), y - float(row));
        return slopes;
    }

private:
    static constexpr float kCellsPerSoftness = 1.6F;

    /// The margin is empty, so rows can run into each other.
    void blur(int stride) {
        const int reach = 4 * stride;
        std::vector<float> padded(values_.size() + 2 * std::size_t(reach));
        for (std::size_t cell = 0; cell < values_.size(); ++cell)
            padded[cell + reach] = values_[cell];
        for (std::size_t cell = 0; cell < values_.size(); ++cell) {
            const float* const middle = &padded[cell + reach];
            const auto pair = [&](int away) { return middle[-away * stride] + middle[away * stride]; };
            values_[cell] =
                0.25F * *middle + 0.206F * pair(1) + 0.115F * pair(2) + 0.043F * pair(3) + 0.011F * pair(4);
        }
    }

    qreal cellsPerUnit_;
    QPointF origin_;
    QSize size_;
    std::vector<float> values_;
};

struct Lighting {
    float diffuse;
    float shine;
};

/// For a surface that rises along `slope`: a soft lamp at the upper left, and a faint rim light opposite.
Lighting lightOn(QVector2D slope) {
    const float z = 1 / std::sqrt(1 + slope.lengthSquared());
    const float x = -slope.x() * z;
    const float y = -slope.y() * z;
    const auto reflection = [&](float lampX, float lampY, float tightness) {
        const float away = 1 + tightness * ((x - lampX) * (x - lampX) + (y - lampY) * (y - lampY));
        return 1 / (away * away);
    };
    return {0.24F + 0.76F * z - 0.2F * x - 0.42F * y,
            reflection(-0.33F, -0.42F, 5) + 0.3F * reflection(0.72F, 0.1F, 9)};
}

QImage shadowImage(const BlurredOutline& field, QColor colour, bool isInverted) {
    QImage image(field.size(), QImage::Format_ARGB32_Premultiplied);
    const QRgb rgb = colour.rgb() & RGB_MASK;
    const auto alpha = float(colour.alpha());
    for (int y = 0; y < image.height(); ++y) {
        auto* const line = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            const float depth = std::max(0.0F, isInverted ? 1 - field.at(x, y) : field.at(x, y));
            line[x] = qPremultiply(rgb | QRgb(depth * alpha) << 24);
        }
    }
    return image;
}

void fillStretched(QPainter& painter, const QPainterPath& outline, const QImage& image,
                   const QTransform& placing) {
    QBrush brush(image);
    brush.setTransform(placing);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    fillOutline(painter, outline, brush);
}

bool isOutOfSight(const QPainter& painter, const QPainterPath& outline, qreal margin = 0) {
    const QRectF reach = outline.controlPointRect().adjusted(-margin, -margin, margin, margin);
    return !painter.worldTransform().mapRect(reach).intersects(painter.window());
}

} // namespace

void fillOutline(QPainter& painter, const QPainterPath& outline, QBrush brush) {
    const QTransform toPixels = painter.worldTransform();
    brush.setTransform(brush.transform() * toPixels);
    painter.setWorldTransform({});
    painter.fillPath(toPixels.map(outline), brush);
    painter.setWorldTransform(toPixels);
}

void strokeOutline(QPainter& painter, const QPainterPath& outline, QPen pen) {
    const QTransform toPixels = painter.worldTransform();
    pen.setWidthF(pen.widthF() * toPixels.m11());
    painter.setWorldTransform({});
    painter.strokePath(toPixels.map(outline), pen);
    painter.setWorldTransform(toPixels);
}

void fillShaded(QPainter& painter, const QPainterPath& outline, const Material& material) {
    if (isOutOfSight(painter, outline))
        return;
    const BlurredOutline edge(outline, material.edge.width);
    const BlurredOutline dome(outline, material.dome.width);
    const QTransform edgeToDome = edge.toUnits() * dome.toUnits().inverted();
    const QRgb colour = material.colour.rgb();

    QImage image(edge.size(), QImage::Format_RGB32);
    image.fill(colour);
    for (int y = 1; y < image.height() - 1; ++y) {
        auto* const line = reinterpret_cast<QRgb*>(image.scanLine(y));
        const float exposure = 1 + material.falloff * (0.4F - float(y) / float(image.height()));
        const QPointF start = edgeToDome.map(QPointF(0.5, y + 0.5)) - QPointF(0.5, 0.5);
        const std::vector<QVector2D> domeSlopes = dome.slopesAlong(float(start.y()));
        for (int x = 1; x < image.width() - 1; ++x) {
            if (edge.at(x, y) < 0.1F)
                continue;
            const auto inDome = float(start.x() + x * edgeToDome.m11());
            const int left = std::clamp(int(inDome), 0, dome.size().width() - 2);
            const QVector2D domeSlope = between(domeSlopes[left], domeSlopes[left + 1], inDome - float(left));
            const Lighting light =
                lightOn(edge.slopeAt(x, y) * material.edge.steepness + domeSlope * material.dome.steepness);
            const auto lit = [&](int channel) {
                const float matt = std::clamp(float(channel) * light.diffuse * exposure, 0.0F, 255.0F);
                return int(matt + (255 - matt) * std::min(1.0F, light.shine * material.gloss));
            };
            line[x] = qRgb(lit(qRed(colour)), lit(qGreen(colour)), lit(qBlue(colour)));
        }
    }
    fillStretched(painter, outline, image, edge.toUnits());
}

void castShadow(QPainter& painter, const QPainterPath& outline, float softness, QPointF offset,
                QColor colour) {
    const QPainterPath shifted = outline.translated(offset);
    if (isOutOfSight(painter, shifted, 3 * softness))
        return;
    const BlurredOutline field(shifted, softness);
    QPainterPath area;
    area.addRect(field.toUnits().mapRect(QRectF(QPointF(), field.size())));
    fillStretched(painter, area, shadowImage(field, colour, false), field.toUnits());
}

void castShadowInto(QPainter& painter, const QPainterPath& outline, float softness, QPointF offset,
                    QColor colour) {
    const BlurredOutline field(outline.translated(offset), softness);
    fillStretched(painter, outline, shadowImage(field, colour, true), field.toUnits());
}

} // namespace brick::emulator
