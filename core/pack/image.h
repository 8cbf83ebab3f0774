#pragma once

// The layout of a compiled pack. All numbers are little-endian, and every part starts on a multiple of 4.
//
//   Header, then one Entry for each asset in order of kind, then each asset's name and its body.
//
// Bodies: a maze, mode, palette, personality or cube as in records.h; a SpriteHeader, its Glyphs if it is a
// font or a 16-bit time for each frame if it is timed, and its frames; a TuneHeader and its Notes.
// The two Info entries are the pack's name and author.
// The body of the first is each PackText up to the last that is not empty, with zeros between them.
// A stage or a campaign is a 16-bit count of parts, each a 16-bit size and that many bytes: its rules, then
// its texts.
// Scripts and maps are in game_assets.h.

#include "core/pack/roles.h"

#include <optional>

namespace brick {

/// The values are stored: only append.
enum class AssetKind : std::uint8_t {
    Info,
    Maze,
    Sprite,
    Palette,
    Tune,
    Mode,
    Personality,
    Cube,
    Stage,
    Campaign,
    Script,
    Map
};
inline constexpr int kAssetKindCount = 12;

/// What a pack says of itself, besides its name and author. The values are stored: only append.
enum class PackText : std::uint8_t {
    Id,
    Description,
    Instructions,
    Credits,
    StartMode,
    StartMaze,
    StartPalette
};
inline constexpr int kPackTextCount = 7;

/// The text that names the asset of this kind with which a pack opens.
constexpr std::optional<PackText> startTextOf(AssetKind kind) {
    switch (kind) {
    case AssetKind::Mode:
        return PackText::StartMode;
    case AssetKind::Maze:
        return PackText::StartMaze;
    case AssetKind::Palette:
        return PackText::StartPalette;
    default:
        return std::nullopt;
    }
}

namespace limits {

/// What the handheld has room for.
inline constexpr int kImageBytes = 120 * 1024;
/// Indexed by AssetKind.
inline constexpr std::array<int, kAssetKindCount> kAssets{2,  500, 200, 100, 200, 100,
                                                          50, 20,  200, 20,  50,  100};
inline constexpr int kNameLength = 40;
inline constexpr int kTextLength = 2000;
inline constexpr int kNotes = 2048;
/// The bytes of a card's text or a stage's solution.
inline constexpr int kTextBytes = 20000;
inline constexpr int kShortestFrameMs = 10;
inline constexpr int kLongestFrameMs = 60000;
inline constexpr int kSlowestTempo = 20;
inline constexpr int kFastestTempo = 900;

} // namespace limits

namespace image {

static_assert(std::endian::native == std::endian::little, "images are read in place");

inline constexpr std::uint32_t kMagic = 0x504b5242; // "BRKP"
/// The newest. An image bears the oldest version that can hold it.
inline constexpr std::uint16_t kVersion = 2;

constexpr std::size_t padded(std::size_t size) {
    return (size + 3) & ~std::size_t(3);
}

struct Header {
    std::uint32_t magic = kMagic;
    std::uint16_t version = 1;
    std::uint16_t entryCount = 0;
    /// Of the whole image.
    std::uint32_t size = 0;
    /// CRC-32 of all that follows the header.
    std::uint32_t checksum = 0;
};

struct Entry {
    AssetKind kind;
    std::uint8_t nameSize;
    std::uint16_t reserved;
    /// Of the name, from the start of the image. The body ends where the next entry's name starts.
    std::uint32_t offset;
};

/// Opaque came with version 2.
enum class FrameEncoding : std::uint8_t { Monochrome, Grey, Opaque };

struct SpriteHeader {
    SpriteRole role;
    std::uint8_t width;
    std::uint8_t height;
    FrameEncoding encoding;
    std::uint16_t frameCount;
    /// 0 or 1. It came with version 2.
    std::uint16_t isTimed;
};

struct TuneHeader {
    std::uint16_t tempo;
    TuneEvents events;
};

} // namespace image
} // namespace brick
