#pragma once

#include "pack/pack.h"

namespace brick {

/// An asset's place in a pack. The kind Info stands for the pack itself.
struct AssetId {
    AssetKind kind = AssetKind::Info;
    int index = 0;

    friend bool operator==(AssetId, AssetId) = default;
};

template <class Content>
inline constexpr AssetKind kKindOf = AssetKind::Info;
template <>
inline constexpr AssetKind kKindOf<Maze> = AssetKind::Maze;
template <>
inline constexpr AssetKind kKindOf<SpriteArt> = AssetKind::Sprite;
template <>
inline constexpr AssetKind kKindOf<Palette> = AssetKind::Palette;
template <>
inline constexpr AssetKind kKindOf<Melody> = AssetKind::Tune;
template <>
inline constexpr AssetKind kKindOf<Rules> = AssetKind::Mode;
template <>
inline constexpr AssetKind kKindOf<Personality> = AssetKind::Personality;
template <>
inline constexpr AssetKind kKindOf<Stage> = AssetKind::Stage;
template <>
inline constexpr AssetKind kKindOf<Campaign> = AssetKind::Campaign;
template <>
inline constexpr AssetKind kKindOf<CubeDesign> = AssetKind::Cube;
template <>
inline constexpr AssetKind kKindOf<Script> = AssetKind::Script;
template <>
inline constexpr AssetKind kKindOf<GameMap> = AssetKind::Map;

/// Whether another program's file can give an asset of this kind, which may then have a Link.
constexpr bool canBeImported(AssetKind kind) {
    return (kind >= AssetKind::Maze && kind <= AssetKind::Tune) || kind == AssetKind::Map;
}

/// The list that holds `Content`. The pack may be const.
template <class Content, class AnyPack>
auto& assetsOf(AnyPack& pack) {
    return std::get<int(kKindOf<Content>) - 1>(
        std::tie(pack.mazes, pack.sprites, pack.palettes, pack.tunes, pack.modes, pack.personalities,
                 pack.cubes, pack.stages, pack.campaigns, pack.scripts, pack.maps));
}

/// Calls `visit(assets)` with the list of one kind. The pack may be const.
template <class AnyPack, class Visit>
void visitList(AnyPack& pack, AssetKind kind, Visit&& visit) {
    forEachList(pack, [&](AssetKind listKind, auto& assets) {
        if (listKind == kind)
            visit(assets);
    });
}

/// Calls `visit(kind, name)` for each name by which a stage or a campaign refers to another asset. The
/// content may be const, and a name may be empty.
template <class Content>
void forEachReference(Content& content, auto&& visit) {
    if constexpr (std::same_as<std::remove_const_t<Content>, Stage>) {
        visit(AssetKind::Maze, content.maze);
        visit(AssetKind::Mode, content.mode);
        visit(AssetKind::Palette, content.palette);
        visit(AssetKind::Tune, content.music);
        visit(AssetKind::Sprite, content.before.picture);
        visit(AssetKind::Sprite, content.after.picture);
    } else if constexpr (std::same_as<std::remove_const_t<Content>, Campaign>) {
        visit(AssetKind::Sprite, content.ending.picture);
        for (auto& stage : content.stages)
            visit(AssetKind::Stage, stage);
    }
}

/// Maps, stages and campaigns that refer to the asset follow it.
void rename(Pack& pack, AssetId asset, const QString& name);
/// The first asset of that name.
std::optional<int> indexOf(const Pack& pack, AssetKind kind, const QString& name);
int countOf(const Pack& pack, AssetKind kind);
QString nameOf(const Pack& pack, AssetId asset);

/// Empty for the pack itself.
EditorData editorDataOf(const Pack& pack, AssetId asset);
void setEditorData(Pack& pack, AssetId asset, const EditorData& data);

/// `wanted`, cut to the longest name allowed, and numbered if an asset of that kind has it already.
QString unusedName(const Pack& pack, AssetKind kind, const QString& wanted);

/// Adds an asset at the end of its list, under an unusedName().
template <class Content>
AssetId append(Pack& pack, const QString& name, Content content) {
    const QString unused = unusedName(pack, kKindOf<Content>, name);
    auto& assets = assetsOf<Content>(pack);
    assets.append({unused, std::move(content)});
    return {kKindOf<Content>, int(assets.size()) - 1};
}

} // namespace brick
