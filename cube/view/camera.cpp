#include "cube/view/camera.h"

#include <QtMath>

#include <array>

namespace brick::cube {

void Camera::turn(QPointF angles) {
    yaw_ = std::remainder(yaw_ + angles.x(), 360);
    pitch_ = std::clamp(pitch_ + angles.y(), 0.0, 90.0);
}

QVector3D Camera::positionOf(Cell cell) {
    constexpr float kMiddle = (kSide - 1) / 2.0F;
    return {xOf(cell) - kMiddle, yOf(cell) - kMiddle, zOf(cell) - kMiddle};
}

Camera::Projection Camera::project(QVector3D position) const {
    constexpr qreal kDistance = 16;
    const qreal yaw = qDegreesToRadians(yaw_);
    const qreal pitch = qDegreesToRadians(pitch_);
    // The real cube's axes are left-handed: with x to the right, y comes towards the eye.
    const qreal right = position.x() * std::cos(yaw) + position.y() * std::sin(yaw);
    const qreal away = position.x() * std::sin(yaw) - position.y() * std::cos(yaw);
    const qreal up = position.z() * std::cos(pitch) + away * std::sin(pitch);
    const qreal depth = away * std::cos(pitch) - position.z() * std::sin(pitch);
    const qreal scale = kDistance / (kDistance + depth);
    return {QPointF(right, -up) * scale, scale};
}

qreal Camera::roundness() const {
    return std::sin(qDegreesToRadians(pitch_));
}

Direction Camera::directionAt(int bearing) const {
    constexpr std::array kClockwise{Direction::MinusY, Direction::PlusX, Direction::PlusY, Direction::MinusX};
    return kClockwise[qRound((bearing + yaw_) / 90) & 3];
}

} // namespace brick::cube
