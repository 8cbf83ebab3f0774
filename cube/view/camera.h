#pragma once

#include "cube/logic/cell.h"

#include <QPointF>
#include <QVector3D>

namespace brick::cube {

/// Looks at the middle of the cube. Lengths are in cells.
class Camera {
public:
    struct Projection {
        /// From the middle of the picture, with y downwards.
        QPointF point;
        /// Above 1 for what is nearer than the cube's middle.
        qreal scale;
    };

    /// In degrees: x turns the cube's front to the right, and y tips its top towards the eye.
    void turn(QPointF angles);

    /// From the cube's middle, along its axes.
    static QVector3D positionOf(Cell cell);
    Projection project(QVector3D position) const;
    /// How round a level circle looks: 0 from the side, and 1 from above.
    qreal roundness() const;

    /// The level direction that lies nearest to `bearing` as it is seen: 0 is away, and 90 to the right.
    Direction directionAt(int bearing) const;

    friend bool operator==(const Camera&, const Camera&) = default;

private:
    /// From here no light hides another.
    qreal yaw_ = -36;
    qreal pitch_ = 23;
};

} // namespace brick::cube
