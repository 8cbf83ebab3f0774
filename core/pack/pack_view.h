#pragma once

#include "core/engine/bytes.h"
#include "core/engine/font.h"
#include "core/engine/palette.h"
#include "core/engine/tune.h"
#include "core/pack/cube_design.h"
#include "core/pack/game_assets.h"
#include "core/pack/image.h"
#include "core/pack/maze.h"
#include "core/pack/personality.h"
#include "core/pack/stage.h"

#include <bitset>

namespace brick {

/// Texts that lie one after another in an image, each behind its 16-bit size.
class TextList {
public:
    TextList() = default;
    TextList(ByteSpan bytes, int size) : bytes_(bytes), size_(size) {}

    int size() const { return size_; }
    std::string_view operator[](int index) const;
    /// Empty once there are none left.
    std::string_view takeFirst();

private:
    ByteSpan bytes_;
    int size_ = 0;
};

using CardView = BasicCard<std::string_view>;
using StageView = BasicStage<std::string_view>;
using CampaignView = BasicCampaign<std::string_view, TextList>;

/// Whether a pack can hold `tune`.
bool isPlayable(const Tune& tune);

constexpr bool isFrameTime(int ms) {
    return ms >= limits::kShortestFrameMs && ms <= limits::kLongestFrameMs;
}

/// Reads a compiled pack in place. The bytes must outlive the view and start on a multiple of 4.
class PackView {
public:
    struct SpriteAsset {
        SpriteRole role = SpriteRole::Spare;
        /// The glyphs are empty unless the role is a font's.
        Font art;
    };

    struct TuneAsset {
        TuneEvents events;
        Tune tune;
    };

    /// Checks the checksum and every asset, so that nothing read later can be out of range. `bytes` may
    /// run on past the image.
    static std::optional<PackView> open(ByteSpan bytes);

    /// A view that is complete enough to play: a sprite role that this pack does not fill, or a kind of
    /// asset of which it has none, comes from `fallback`. So do the tiles' sounds. Stages and campaigns never
    /// do.
    PackView completedBy(const PackView& fallback) const;

    ByteSpan bytes() const { return bytes_; }
    /// Tells packs apart, for replays and the handheld.
    std::uint32_t checksum() const;
    std::string_view name() const { return nameOf(AssetKind::Info, 0); }
    std::string_view author() const { return nameOf(AssetKind::Info, 1); }
    /// Empty if the pack has none.
    std::string_view text(PackText which) const;
    /// What stays the same from one version of a pack to the next: its id, or else its name.
    std::string_view identity() const { return text(PackText::Id).empty() ? name() : text(PackText::Id); }
    /// The index of the mode, maze or palette that the author wants it to open with.
    std::optional<int> start(AssetKind kind) const;

    int count(AssetKind kind) const { return tables_[int(kind)].count; }
    std::string_view nameOf(AssetKind kind, int index) const;

    /// The first asset of that name.
    std::optional<int> find(AssetKind kind, std::string_view name) const;
    /// Whether a maze has tiles and a stage uses it. The phone leaves those out of its list of mazes.
    bool isStageMaze(int index) const { return stageMazes_[index]; }

    Maze maze(int index) const;
    Rules mode(int index) const;
    Palette palette(int index) const;
    Personality personality(int index) const;
    CubeDesign cube(int index) const;
    StageView stage(int index) const;
    CampaignView campaign(int index) const;
    ScriptView script(int index) const;
    MapView map(int index) const;
    SpriteAsset spriteAsset(int index) const;
    TuneAsset tuneAsset(int index) const;

    /// The first sprite that plays `role`.
    const Sprite& sprite(SpriteRole role) const { return roles_[int(role)].sprite; }
    const Font& font(SpriteRole role) const { return roles_[int(role)]; }
    /// The first tune for each TuneEvent; empty where there is none.
    std::span<const Tune> eventTunes() const { return eventTunes_; }

private:
    /// The entries of one kind. They name their image, since a fallback's are in another.
    struct Table {
        const std::uint8_t* image = nullptr;
        std::uint16_t first = 0;
        std::uint16_t count = 0;
    };

    PackView() = default;

    bool readDirectory();
    bool isValid(AssetKind kind, int index) const;
    void assignRoles();
    void findStageMazes();
    ByteSpan bodyOf(AssetKind kind, int index) const;

    ByteSpan bytes_;
    std::array<Table, kAssetKindCount> tables_{};
    std::array<Font, kSpriteRoleCount> roles_{};
    std::array<Tune, kTuneEventCount> eventTunes_{};
    std::bitset<limits::kAssets[int(AssetKind::Maze)]> stageMazes_;
};

} // namespace brick
