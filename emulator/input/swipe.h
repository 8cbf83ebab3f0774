#pragma once

#include "core/engine/keys.h"

#include <QPointF>

namespace brick::emulator {

/// One finger's stroke on the screen. It can turn a corner without lifting.
class Swipe {
public:
    /// In logical pixels.
    static constexpr qreal kDeadZone = 24;

    Swipe() = default;
    explicit Swipe(QPointF start) : anchor_(start) {}

    /// Gives 2, 4, 6 or 8 when the finger has left the dead zone in a new direction.
    std::optional<Key> moveTo(QPointF position) {
        const QPointF way = position - anchor_;
        if (std::max(std::abs(way.x()), std::abs(way.y())) < kDeadZone)
            return std::nullopt;
        anchor_ = position;
        const Key sideways = way.x() < 0 ? Key::Four : Key::Six;
        const Key upright = way.y() < 0 ? Key::Two : Key::Eight;
        const Key key = std::abs(way.x()) > std::abs(way.y()) ? sideways : upright;
        if (last_ == key)
            return std::nullopt;
        return last_ = key;
    }

private:
    QPointF anchor_;
    std::optional<Key> last_;
};

} // namespace brick::emulator
