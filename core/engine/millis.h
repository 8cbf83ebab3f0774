#pragma once

#include <chrono>
#include <cstdint>

namespace brick {

/// Not std::int32_t, which is long on ARM and so would not mix with int there.
using Millis = std::chrono::duration<int, std::milli>;

/// The wait of something that has nothing to do until a key is pressed.
inline constexpr Millis kForever = Millis::max();

/// The wait from `now` to the next multiple of `period`.
constexpr Millis untilNextBeat(Millis now, Millis period) {
    return period - now % period;
}

} // namespace brick
