#pragma once

#include "core/pack/rules.h"

namespace brick::snake {

class Dice {
public:
    /// A seed on which the dice would stick is replaced by 1.
    constexpr Dice(DiceKind kind, std::uint32_t seed)
        : kind_(kind), state_(kind == DiceKind::Phone ? seed % kPhoneModulus : seed) {
        if (next() == state_)
            state_ = 1;
    }

    /// A number below `sides`.
    constexpr int roll(int sides) {
        state_ = next();
        return int(state_ % std::uint32_t(sides));
    }

    /// The seed that makes dice go on from here.
    constexpr std::uint32_t state() const { return state_; }

    friend constexpr bool operator==(Dice, Dice) = default;

private:
    static constexpr std::uint32_t kPhoneModulus = 65521;

    constexpr std::uint32_t next() const {
        if (kind_ == DiceKind::Phone)
            return (25183 * state_ + 13859) % kPhoneModulus;
        std::uint32_t bits = state_;
        bits ^= bits << 13;
        bits ^= bits >> 17;
        return bits ^ bits << 5;
    }

    DiceKind kind_;
    std::uint32_t state_;
};

} // namespace brick::snake
