#pragma once

// The parts that a pack's sprites and tunes can play in the game. The values are stored: only append.

#include "core/engine/canvas.h"
#include "core/engine/sprite.h"
#include "core/pack/grid.h"

namespace brick {

enum class SpriteRole : std::uint8_t {
    Spare,
    Head,
    OpenHead,
    Tail,
    Body,
    FatBody,
    Corner,
    FatCorner,
    Food,
    Creature,
    Packet,
    WallPost,
    WallArm,
    DeadlyEdge,
    Title,
    Fireworks,
    DigitFont,
    MenuFont,
    LargeFont,
    PlacedFood,
    Exit,
    ShutExit,
    Key,
    Door,
    OpenDoor,
    PortalA,
    PortalB,
    PortalC,
    OneWay,
    Shutter,
    ClosingShutter,
    OpenShutter,
    Patroller,
    Icons,
    Stars,
    SpareFont
};

/// The frames of SpriteRole::Icons.
enum class Icon : std::uint8_t { Life, Star, NoStar, Lock, Clock, Length, Score, Survive };

/// What a sprite's frames stand for.
enum class FrameLayout : std::uint8_t {
    /// Four, indexed by Direction.
    Headings,
    /// Four. Frame `d` joins side `d` and the side clockwise of it, so the first joins right and down.
    Corners,
    /// Any number, shown in turn.
    Animation,
    /// Any number, of which the game picks one.
    Variants,
    /// One for each character.
    Glyphs
};

struct SpriteRoleInfo {
    const char* key;
    FrameLayout layout;
    /// The size that a frame must have; zero where any will do.
    int width = 0;
    int height = 0;
};

inline constexpr int kCellSize = 4;

/// Indexed by SpriteRole.
inline constexpr auto kSpriteRoles = std::to_array<SpriteRoleInfo>({
    {"spare", FrameLayout::Animation},
    {"head", FrameLayout::Headings, kCellSize, kCellSize},
    {"open_head", FrameLayout::Headings, kCellSize, kCellSize},
    {"tail", FrameLayout::Headings, kCellSize, kCellSize},
    {"body", FrameLayout::Headings, kCellSize, kCellSize},
    {"fat_body", FrameLayout::Headings, kCellSize, kCellSize},
    {"corner", FrameLayout::Corners, kCellSize, kCellSize},
    {"fat_corner", FrameLayout::Corners, kCellSize, kCellSize},
    {"food", FrameLayout::Variants, kCellSize, kCellSize},
    {"creature", FrameLayout::Variants, 2 * kCellSize, kCellSize},
    {"packet", FrameLayout::Variants, kCellSize, kCellSize},
    {"wall_post", FrameLayout::Variants, kCellSize, kCellSize},
    {"wall_arm", FrameLayout::Headings, kCellSize, kCellSize},
    {"deadly_edge", FrameLayout::Headings, kCellSize, kCellSize},
    {"title", FrameLayout::Animation},
    {"fireworks", FrameLayout::Animation},
    {"digit_font", FrameLayout::Glyphs},
    {"menu_font", FrameLayout::Glyphs},
    {"large_font", FrameLayout::Glyphs},
    {"placed_food", FrameLayout::Animation, kCellSize, kCellSize},
    {"exit", FrameLayout::Animation, kCellSize, kCellSize},
    {"shut_exit", FrameLayout::Animation, kCellSize, kCellSize},
    {"key", FrameLayout::Animation, kCellSize, kCellSize},
    {"door", FrameLayout::Animation, kCellSize, kCellSize},
    {"open_door", FrameLayout::Animation, kCellSize, kCellSize},
    {"portal_a", FrameLayout::Animation, kCellSize, kCellSize},
    {"portal_b", FrameLayout::Animation, kCellSize, kCellSize},
    {"portal_c", FrameLayout::Animation, kCellSize, kCellSize},
    {"one_way", FrameLayout::Animation, kCellSize, kCellSize},
    {"shutter", FrameLayout::Animation, kCellSize, kCellSize},
    {"closing_shutter", FrameLayout::Animation, kCellSize, kCellSize},
    {"open_shutter", FrameLayout::Animation, kCellSize, kCellSize},
    {"patroller", FrameLayout::Animation, kCellSize, kCellSize},
    {"icons", FrameLayout::Variants, 5, 5},
    {"stars", FrameLayout::Variants, 11, 11},
    {"font", FrameLayout::Glyphs},
});
inline constexpr int kSpriteRoleCount = int(kSpriteRoles.size());

constexpr const SpriteRoleInfo& infoOf(SpriteRole role) {
    return kSpriteRoles[int(role)];
}

constexpr bool hasFourSides(FrameLayout layout) {
    return layout == FrameLayout::Headings || layout == FrameLayout::Corners;
}

/// Snake does not use these, so any number of sprites may have one.
constexpr bool isSpare(SpriteRole role) {
    return role == SpriteRole::Spare || role == SpriteRole::SpareFont;
}

/// Whether its frames may have times. Food and bonuses that have them are animations, not variants.
constexpr bool canBeTimed(SpriteRole role) {
    return infoOf(role).layout == FrameLayout::Animation ||
           (role >= SpriteRole::Food && role <= SpriteRole::Packet);
}

/// How frame `frame` of a four-sided sprite follows from its first. Headings keep their top side up or left.
constexpr Transform derivationOf(FrameLayout layout, int frame) {
    if (layout == FrameLayout::Headings && Direction(frame) == Direction::Down)
        return {.flipY = true, .quarterTurns = 1};
    if (layout == FrameLayout::Headings && Direction(frame) == Direction::Left)
        return {.flipX = true};
    return {.quarterTurns = std::uint8_t(frame)};
}

inline constexpr int kMaxFrames = 400;

/// Whether frames of this size and number can play `role`.
constexpr bool fitsRole(SpriteRole role, int width, int height, int frames) {
    const SpriteRoleInfo& info = infoOf(role);
    const bool sizeFits =
        info.width > 0 ? width == info.width && height == info.height
                       : width > 0 && width <= Canvas::kWidth && height > 0 && height <= Canvas::kHeight;
    return sizeFits && (hasFourSides(info.layout) ? frames == 4 : frames > 0 && frames <= kMaxFrames);
}

/// Music loops during play; the others sound once.
enum class TuneEvent : std::uint8_t {
    Title,
    Click,
    Confirm,
    Music,
    Eat,
    Bonus,
    Crash,
    Win,
    Record,
    Key,
    Door,
    Portal,
    OneWay,
    Shutter,
    Patroller,
    Exit
};
/// This and all after it came with the tiles.
inline constexpr TuneEvent kFirstTileEvent = TuneEvent::Key;

/// Indexed by TuneEvent.
inline constexpr std::array kTuneEventKeys{"title",   "click",   "confirm",   "music", "eat",  "bonus",
                                           "crash",   "win",     "record",    "key",   "door", "portal",
                                           "one_way", "shutter", "patroller", "exit"};
inline constexpr int kTuneEventCount = int(kTuneEventKeys.size());

struct TuneEvents {
    std::uint16_t bits = 0;

    constexpr bool contains(TuneEvent event) const { return (bits >> int(event) & 1) != 0; }
    constexpr void set(TuneEvent event, bool present) {
        bits = (bits & ~(1 << int(event))) | int(present) << int(event);
    }

    friend constexpr bool operator==(TuneEvents, TuneEvents) = default;
};

} // namespace brick
