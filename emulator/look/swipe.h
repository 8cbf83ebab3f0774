#pragma once

#include "core/engine/keys.h"

#include <algorithm>
#include <cmath>

namespace brick::emulator {

/// One finger's stroke on the screen. It can turn a corner without lifting.
class Swipe {
public:
    /// In logical pixels.
    static constexpr double kDeadZone = 24;

    Swipe() = default;
    Swipe(double x, double y) : x_(x), y_(y) {}

    /// Gives 2, 4, 6 or 8 when the finger has left the dead zone in a new direction.
    std::optional<Key> moveTo(double x, double y) {
        const double across = x - x_;
        const double down = y - y_;
        if (std::max(std::abs(across), std::abs(down)) < kDeadZone)
            return std::nullopt;
        x_ = x;
        y_ = y;
        const Key horizontal = across < 0 ? Key::Four : Key::Six;
        const Key vertical = down < 0 ? Key::Two : Key::Eight;
        const Key key = std::abs(across) > std::abs(down) ? horizontal : vertical;
        if (last_ == key)
            return std::nullopt;
        return last_ = key;
    }

private:
    /// The centre of the dead zone.
    double x_ = 0;
    double y_ = 0;
    std::optional<Key> last_;
};

} // namespace brick::emulator
