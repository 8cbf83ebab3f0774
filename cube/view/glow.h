#pragma once

// Adds light to an RGB32 image. QPainter can do so too, but hands each small shape to a pool of threads, and
// waking those costs twice as much as the painting.

#include <QColor>
#include <QImage>
#include <QLineF>

namespace brick::cube {

/// An oval of light. Its shape is worked out once, and it can then shine anywhere in any colour.
class Glow {
public:
    /// What a place gets of the light's colour, and of white, each from 0 to 1.
    struct Shine {
        float colour;
        float white;
    };
    /// Takes the distance from the middle, which is 1 at the edge.
    using Profile = Shine (*)(float distance);

    Glow() = default;
    Glow(QSize radii, Profile profile);

    void addTo(QImage& image, QPoint centre, QColor colour) const;

private:
    static constexpr int kRings = 256;

    QSize size_;
    /// Each pixel's ring, row by row.
    QList<uchar> pixels_;
    QList<Shine> rings_;
};

/// A line that fades to nothing at `reach` pixels to either side.
void addBeam(QImage& image, QLineF line, qreal reach, QColor colour);

} // namespace brick::cube
