#pragma once

#include "core/pack/grid.h"

namespace brick {

inline constexpr int kLevelCount = 9;
inline constexpr int kDefaultLevel = 7;
inline constexpr int kDefaultShutterMoves = 8;

enum class DiceKind : std::uint8_t { Phone, Xorshift };

/// Whether a bonus comes after every `bonusFoods` foods, or after one food in that many by chance.
enum class BonusTrigger : std::uint8_t { Never, Count, Chance };

/// The unit of `bonusLife` and `bonusBlink`.
enum class BonusClock : std::uint8_t { Steps, Milliseconds };

/// A creature covers two cells and a packet one.
enum class BonusShape : std::uint8_t { Creature, Packet };

/// A game mode. The defaults are Snake II's.
struct Rules {
    Edges edges = Edges::Wrap;
    std::uint8_t startLength = 7;
    /// The wait before a blocked step is tried again; with none, the first block kills.
    std::uint16_t graceMs = 100;
    DiceKind dice = DiceKind::Phone;
    /// Shutters stay open, and then shut, for this many moves.
    std::uint8_t shutterMoves = kDefaultShutterMoves;

    /// At the default level a step lasts `stepMs`, less `speedUpMs` a food, down to `fastestStepMs`.
    std::uint16_t stepMs = 140;
    std::uint16_t speedUpMs = 0;
    std::uint16_t fastestStepMs = 140;
    /// Each level's step, relative to the default level's entry.
    std::array<std::uint16_t, kLevelCount> levelPace{660, 480, 380, 300, 230, 180, 140, 110, 90};

    std::uint16_t foodPoints = 0;
    std::uint16_t foodPointsPerLevel = 1;

    BonusTrigger bonusTrigger = BonusTrigger::Count;
    std::uint8_t bonusFoods = 5;
    BonusShape bonusShape = BonusShape::Creature;
    BonusClock bonusClock = BonusClock::Steps;
    std::uint16_t bonusLife = 20;
    /// It blinks for this much of the end of its life.
    std::uint16_t bonusBlink = 0;
    std::uint16_t bonusPoints = 5;
    std::uint16_t bonusPointsPerLevel = 5;
    /// For each step or second left on the countdown.
    std::uint16_t bonusPointsPerCount = 2;
    /// In cells.
    std::uint8_t bonusGrowth = 0;

    friend constexpr bool operator==(const Rules&, const Rules&) = default;
};

} // namespace brick
