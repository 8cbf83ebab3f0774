#pragma once

// A replay as one word of text, which can end a web address. docs/replays.md gives the format.

#include "core/replay/replay.h"

#include <variant>

namespace brick::replay {

/// In characters.
inline constexpr std::size_t kLongestChallenge = 100'000;

enum class ChallengeError : std::uint8_t { Missing, TooLong, Damaged, TooNew };

/// None if it would be too long, or if the replay starts with points that its keys did not earn.
std::optional<std::string> writeChallenge(const Replay& replay, const PackView& pack);

/// Whether `text` is meant as a challenge, whole or not.
bool holdsChallenge(std::string_view text);

/// Finds the code in a link or a message. A code holds no score: that comes from playing its keys.
std::variant<Replay, ChallengeError> readChallenge(std::string_view text, const PackView& pack);

} // namespace brick::replay
