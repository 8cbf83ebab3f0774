#include "cube/view/cube_painter.h"

#include <QPainter>

namespace brick::cube {
namespace {

// Lengths are in cells.
constexpr qreal kPictureSide = 6.3;
/// The stand needs more room below than the glow does above.
constexpr qreal kLift = 0.27;
constexpr qreal kGlowRadius = 0.76;
constexpr qreal kBulbRadius = 0.062;
constexpr qreal kThreadReach = 0.045;
constexpr float kStandReach = 1.85F;
constexpr float kStandTop = -2.05F;
constexpr float kStandBottom = -2.17F;

/// A frosted bulb with a core too bright to have a colour, in a wide halo.
Glow::Shine bulbAt(float radius) {
    const float bulb = std::exp(-std::pow(radius / 0.17F, 4.0F));
    const float halo = 0.7F * std::pow(1 - radius, 3.0F);
    return {halo + (1 - halo) * bulb, 0.95F * std::exp(-std::pow(radius / 0.105F, 2.0F))};
}

Glow::Shine poolAt(float radius) {
    return {0.3F * std::pow(1 - radius * radius, 2.0F), 0};
}

/// A screen's colour for an amount of red, green and blue light. It undoes the gamma.
QColor colourSeen(QVector3D light) {
    const auto seen = [](float level) { return std::sqrt(std::min(level / kBrightest, 1.0F)); };
    return QColor::fromRgbF(seen(light.x()), seen(light.y()), seen(light.z()));
}

QVector3D lightAt(const Frame& frame, Cell cell) {
    const Light light = frame.lights[cell];
    return {float(light.red), float(light.green), float(light.blue)};
}

} // namespace

CubePainter::CubePainter(int side, const Camera& camera)
    : camera_(camera), unit_(side / kPictureSide), unlit_(side, side, QImage::Format_RGB32),
      lit_(unlit_.size(), unlit_.format()) {
    for (Cell cell = 0; cell < kCellCount; ++cell) {
        const QVector3D position = Camera::positionOf(cell);
        const int radius = qRound(kGlowRadius * unit_ * camera.project(position).scale);
        bulbs_[cell] = {pixelAt(position).toPoint(), radius};
        if (!glows_.contains(radius))
            glows_[radius] = Glow({radius, radius}, bulbAt);
    }
    pool_ = Glow((QSizeF(1.8, 0.25 + 1.3 * camera.roundness()) * unit_).toSize(), poolAt);

    unlit_.fill(kDarkness);
    QPainter painter(&unlit_);
    painter.setRenderHint(QPainter::Antialiasing);
    paintStand(painter);
    paintUnlitBulbs(painter);
}

QPointF CubePainter::pixelAt(QVector3D position) const {
    return (camera_.project(position).point + QPointF(kPictureSide / 2, kPictureSide / 2 - kLift)) * unit_;
}

void CubePainter::paintStand(QPainter& painter) const {
    const auto outlineAt = [this](float z) {
        return QPolygonF({pixelAt({-kStandReach, -kStandReach, z}), pixelAt({kStandReach, -kStandReach, z}),
                          pixelAt({kStandReach, kStandReach, z}), pixelAt({-kStandReach, kStandReach, z})});
    };
    const QPolygonF top = outlineAt(kStandTop);
    const QPolygonF bottom = outlineAt(kStandBottom);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x0b0d14));
    for (int corner = 0; corner < 4; ++corner) {
        const int next = (corner + 1) % 4;
        painter.drawConvexPolygon(QPolygonF({top[corner], top[next], bottom[next], bottom[corner]}));
    }
    painter.setPen(QPen(QColor(0x1d212e), unit_ / 90));
    painter.setBrush(QColor(0x0f1119));
    painter.drawConvexPolygon(top);

    // Each column of lights stands on a wire.
    painter.setPen(QPen(QColor(150, 165, 200, 26), std::max(unit_ / 80, 1.0)));
    for (Cell cell = cellAt(0, 0, kSide - 1); cell < kCellCount; ++cell) {
        const QVector3D highest = Camera::positionOf(cell);
        painter.drawLine(pixelAt(highest), pixelAt({highest.x(), highest.y(), kStandTop}));
    }
}

void CubePainter::paintUnlitBulbs(QPainter& painter) const {
    painter.setPen(Qt::NoPen);
    for (const Bulb& bulb : bulbs_) {
        // The farther ones are fainter, which gives depth even when nothing is lit.
        const qreal scale = bulb.radius / (kGlowRadius * unit_);
        const qreal radius = kBulbRadius * unit_ * scale;
        painter.setBrush(QColor(150, 165, 200, std::min(qRound(42 * scale * scale), 90)));
        painter.drawEllipse(QPointF(bulb.centre) + QPointF(0.5, 0.5), radius, radius);
    }
}

const QImage& CubePainter::paint(const Frame& frame, const Game* game) {
    std::copy_n(unlit_.constBits(), unlit_.sizeInBytes(), lit_.bits());
    // Light adds up, so the order does not matter.
    addPool(frame);
    if (game != nullptr)
        addThread(frame, *game);
    for (Cell cell = 0; cell < kCellCount; ++cell)
        if (const QVector3D light = lightAt(frame, cell); !light.isNull())
            glows_[bulbs_[cell].radius].addTo(lit_, bulbs_[cell].centre, colourSeen(light));
    return lit_;
}

/// The light that falls on the stand, of which the low cells give the most.
void CubePainter::addPool(const Frame& frame) {
    QVector3D sum;
    for (Cell cell = 0; cell < kCellCount; ++cell)
        sum += lightAt(frame, cell) / (8 + 8 * zOf(cell));
    pool_.addTo(lit_, pixelAt({0, 0, kStandTop}).toPoint(), colourSeen(sum));
}

/// A flat picture hides which lights are neighbours, so a faint thread joins the snake's.
void CubePainter::addThread(const Frame& frame, const Game& game) {
    const int links = game.length() - (game.hasJustEaten() ? 1 : 0);
    for (int link = 0; link < links; ++link) {
        const Cell from = game.segment(link);
        const Cell to = game.segment(link + 1);
        const QVector3D dimmer =
            std::ranges::min(lightAt(frame, from), lightAt(frame, to), {}, &QVector3D::lengthSquared);
        addBeam(lit_, QLine(bulbs_[from].centre, bulbs_[to].centre), 1 + kThreadReach * unit_,
                colourSeen(dimmer / 4));
    }
}

} // namespace brick::cube
