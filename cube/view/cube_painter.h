#pragma once

#include "cube/logic/game.h"
#include "cube/view/camera.h"
#include "cube/view/glow.h"

#include <QHash>

#include <array>

class QPainter;

namespace brick::cube {

/// Paints the glowing cube in a square, with no GPU. What does not change is drawn once, when it is made.
class CubePainter {
public:
    static constexpr QRgb kDarkness = 0xff07080d;

    /// `side` is in pixels.
    CubePainter(int side, const Camera& camera);

    int side() const { return unlit_.width(); }
    const Camera& camera() const { return camera_; }

    /// `game`, if given, tells which lights the snake joins.
    const QImage& paint(const Frame& frame, const Game* game = nullptr);

private:
    struct Bulb {
        QPoint centre;
        /// Of its glow, in pixels.
        int radius = 0;
    };

    QPointF pixelAt(QVector3D position) const;
    void paintStand(QPainter& painter) const;
    void paintUnlitBulbs(QPainter& painter) const;
    void addPool(const Frame& frame);
    void addThread(const Frame& frame, const Game& game);

    Camera camera_;
    /// Pixels to a cell.
    qreal unit_;
    std::array<Bulb, kCellCount> bulbs_;
    QImage unlit_;
    QImage lit_;
    /// By radius.
    QHash<int, Glow> glows_;
    Glow pool_;
};

} // namespace brick::cube
