#pragma once

// What the reader and the writer of .brick files agree on. docs/pack-format.md describes it for users.

#include "pack/pack.h"

namespace brick {

inline constexpr const char* kPackFormatName = "brickphone-pack";
/// The newest.
inline constexpr int kPackFormatVersion = 2;

/// The oldest version that can hold `pack`, as text and as an image.
inline int formatVersionOf(const Pack& pack) {
    const bool hasTexts = !std::ranges::all_of(pack.texts, &QString::isEmpty);
    return hasTexts || !pack.cubes.isEmpty() ? 2 : 1;
}

/// Indexed by PackText.
inline constexpr std::array<const char*, kPackTextCount> kTextKeys{
    "id", "description", "instructions", "credits", "start_mode", "start_maze", "start_palette"};

/// Each kind's key in the file, indexed by AssetKind.
inline constexpr std::array<const char*, kAssetKindCount> kListKeys{
    "", "mazes", "sprites", "palettes", "tunes", "modes", "personalities", "cubes"};

} // namespace brick
