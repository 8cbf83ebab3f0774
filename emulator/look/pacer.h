#pragma once

#include "core/engine/millis.h"

#include <algorithm>
#include <utility>

namespace brick::emulator {

/// Turns a port's clock into the whole milliseconds that a Machine takes, at any speed and without drift.
class Pacer {
public:
    using Nanos = std::chrono::nanoseconds;

    /// Forgets the time that has passed.
    void restart(Nanos now) {
        lastReading_ = now;
        owed_ = {};
    }

    /// 1 is real time, and 0 stops it. It counts from the last reading.
    void setSpeed(double speed) { speed_ = speed; }
    double speed() const { return speed_; }

    /// The Machine's time since the last call. A timer that fired a little early may ask for `atLeast`, and
    /// the difference is taken from the next.
    Millis take(Nanos now, Millis atLeast = {}) {
        constexpr Nanos kLongestCounted = std::chrono::hours(24);
        owed_ += duration_cast<Nanos>((now - std::exchange(lastReading_, now)) * speed_);
        owed_ = std::min(owed_, kLongestCounted);
        const Millis elapsed = std::max(floor<Millis>(owed_), atLeast);
        owed_ -= elapsed;
        return elapsed;
    }

    /// The real time until an event that is `due` after the last take(); below zero if it is late. The speed
    /// must not be 0.
    Nanos waitFor(Millis due, Nanos now) const {
        return duration_cast<Nanos>((due - owed_) / speed_) - (now - lastReading_);
    }

private:
    double speed_ = 1;
    Nanos lastReading_{};
    /// Time that has passed and not been taken. Carrying it over is what prevents drift.
    Nanos owed_{};
};

} // namespace brick::emulator
