#pragma once

#include <cstdint>

namespace brick {

struct Battery {
    /// None is for a port that has no battery, or cannot measure it.
    enum class State : std::uint8_t { None, Good, Low, Charging };

    State state = State::None;
    /// From 0 to 100.
    std::uint8_t percent = 0;

    friend constexpr bool operator==(Battery, Battery) = default;
};

} // namespace brick
