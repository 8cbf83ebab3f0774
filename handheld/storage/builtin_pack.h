#pragma once

// An update may have 256 KB at most, so it carries the built-in pack compressed, just before its trailer. A
// pack is read in place and RAM is full, so the board expands it into a slot of its own.
//
// The compressed form is a row of runs. A byte N under 128 is followed by N + 1 bytes to copy. Any other is
// followed by a 16-bit distance, and repeats N - 124 bytes from that far back.

#include "handheld/storage/flash.h"

namespace brick::storage {

inline constexpr std::size_t kLongestLiteral = 128;
inline constexpr std::size_t kShortestRepeat = 4;
inline constexpr std::size_t kLongestRepeat = kShortestRepeat + 127;

/// Gives the part of `buffer` that was filled; nothing if `compressed` is damaged or does not fit.
ByteSpan expand(ByteSpan compressed, std::span<std::uint8_t> buffer);

/// The image of the installed application's built-in pack. If the slot holds another, or a damaged one, it is
/// written first, by way of `buffer`.
ByteSpan builtinPackIn(Flash& flash, std::span<std::uint8_t> buffer);

} // namespace brick::storage
