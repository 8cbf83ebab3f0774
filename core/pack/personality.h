#pragma once

#include <cstdint>

namespace brick {

/// How the demo snake weighs its moves, each from 0 to 100.
struct Personality {
    std::uint8_t hunger = 60;
    std::uint8_t straightness = 20;
    std::uint8_t caution = 70;
    /// Of food that has only just appeared.
    std::uint8_t shyness = 30;
    /// For the bonus.
    std::uint8_t greed = 60;
    std::uint8_t whim = 15;

    friend constexpr bool operator==(const Personality&, const Personality&) = default;
};

} // namespace brick
