#pragma once

// What the reader and the writer of .brick files agree on. docs/pack-format.md describes it for users.

#include "core/pack/records.h"
#include "pack/asset_id.h"

namespace brick {

inline constexpr const char* kPackFormatName = "brickphone-pack";
/// The newest.
inline constexpr int kPackFormatVersion = 2;

/// Whether an asset uses anything that came after version 1.
template <class Content>
bool needsVersion2(const Content& content) {
    if constexpr (std::same_as<Content, SpriteArt>) {
        return content.role > SpriteRole::LargeFont || !content.frameTimes.isEmpty();
    } else if constexpr (std::same_as<Content, Melody>) {
        return content.events.bits >> int(kFirstTileEvent) != 0;
    } else if constexpr (kKindOf<Content> >= AssetKind::Cube) {
        return true;
    } else {
        std::array<std::uint8_t, TagWriter::kLargestField> buffer{};
        ByteWriter writer(buffer);
        TagWriter added(writer);
        detail::transferFields(added, content);
        return !writer.written().empty();
    }
}

/// The oldest version that can hold `pack` as an image.
inline int formatVersionOf(const Pack& pack) {
    bool isNewer = !std::ranges::all_of(pack.texts, &QString::isEmpty);
    forEachList(pack, [&](AssetKind /*kind*/, const auto& assets) {
        for (const auto& asset : assets)
            isNewer = isNewer || needsVersion2(asset.content);
    });
    return isNewer ? 2 : 1;
}

/// The same for its text, which also holds the EditorData.
inline int textVersionOf(const Pack& pack) {
    bool hasEditorData = false;
    forEachList(pack, [&](AssetKind /*kind*/, const auto& assets) {
        for (const auto& asset : assets)
            hasEditorData = hasEditorData || asset.editorData != EditorData();
    });
    return hasEditorData ? 2 : formatVersionOf(pack);
}

/// Indexed by PackText.
inline constexpr std::array<const char*, kPackTextCount> kTextKeys{
    "id", "description", "instructions", "credits", "start_mode", "start_maze", "start_palette"};

/// Each kind's key in the file, indexed by AssetKind.
inline constexpr std::array<const char*, kAssetKindCount> kListKeys{
    "",      "mazes",  "sprites",   "palettes", "tunes", "modes", "personalities",
    "cubes", "stages", "campaigns", "scripts",  "maps"};

} // namespace brick
