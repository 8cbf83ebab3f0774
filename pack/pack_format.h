#pragma once

// What the reader and the writer of .brick files agree on. docs/pack-format.md describes it for users.

#include "core/pack/image.h"

namespace brick {

inline constexpr const char* kPackFormatName = "brickphone-pack";
inline constexpr int kPackFormatVersion = 1;

/// Each kind's key in the file, indexed by AssetKind.
inline constexpr std::array<const char*, kAssetKindCount> kListKeys{
    "", "mazes", "sprites", "palettes", "tunes", "modes", "personalities"};

} // namespace brick
