#pragma once

#include "core/pack/pack_view.h"
#include "core/phone/playthrough.h"
#include "core/script/api/world.h"

#include <string>

namespace brick::replay {

// The symbols of Replay::keys.

/// Indexed by Key. One alone is a press and a release.
inline constexpr std::string_view kKeySymbols = "0123456789*#nc<>";
/// Before a key's symbol: only the press, and only the release.
inline constexpr char kPress = '+';
inline constexpr char kRelease = '-';
inline constexpr char kStep = '.';
/// The player left: all keys are released, and the game forgets any that it had queued.
inline constexpr char kPause = '|';

/// A game of any App, as its start and its keys. Apps are deterministic, so a Playback can show any moment.
struct Replay {
    /// Fifty hours of Snake at the fastest level.
    static constexpr int kMostSteps = 2'000'000;

    /// A replay that starts where `game` is.
    static Replay of(const Playthrough& game, const PackView& pack);

    std::uint8_t app = 0;
    Record start;
    std::string keys;

    // What it was played with. The start holds what decides the game, so only the look depends on the pack;
    // but a game of scripts needs its own.
    std::string pack;
    std::uint32_t packChecksum = 0;
    std::string mode;
    std::string maze;

    // What follows from the start and the keys.
    std::uint32_t seed = 0;
    int level = 0;
    int steps = 0;
    int score = 0;
    bool isOver = false;

    friend bool operator==(const Replay&, const Replay&) = default;
};

/// The symbols that give a script's frame this input, up to its kStep.
std::string keysOf(const script::Input& input);

} // namespace brick::replay
