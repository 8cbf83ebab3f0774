#pragma once

// The parts of fit(). Each fills in the choices that were not made, adds its assets, and remarks on what it
// changed.

#include "editor/formats/common/input_file.h"
#include "editor/formats/fit/fit.h"

namespace brick::editor::formats {

struct DotPicture;

/// The choice, which becomes `propose()` if none was made.
template <class Value, class Propose>
Value chosenOr(std::optional<Value>& choice, Propose propose) {
    if (!choice)
        choice = propose();
    return *choice;
}

/// Without the control characters and undecodable bytes that files have in their titles.
QString cleanName(const QString& name);

/// Keeps the built-in assets that a pack's first own one of this kind would hide, and says so.
void prepareToAdd(Fitted& fitted, AssetKind kind);

/// What the new asset takes the place of; null if it is added.
template <class Content>
const Content* replacedContent(const Fitted& fitted) {
    const std::optional<AssetId> old = fitted.choices.replaces;
    return old && old->kind == kKindOf<Content> ? &assetsOf<Content>(fitted.pack)[old->index].content
                                                : nullptr;
}

template <class Content>
void addAsset(Fitted& fitted, const QString& name, Content content) {
    if (const auto old = fitted.choices.replaces; old && old->kind == kKindOf<Content>) {
        auto& asset = assetsOf<Content>(fitted.pack)[old->index];
        asset = {asset.name, std::move(content)};
        fitted.added += *old;
        return;
    }
    prepareToAdd(fitted, kKindOf<Content>);
    fitted.added += append(fitted.pack, cleanName(name), std::move(content));
}

void fitPicture(const Drawing& drawing, Fitted& fitted);
SpriteArt spriteFrom(const DotPicture& dots, Fitted& fitted);
SpriteArt fontFrom(const DotPicture& dots, Fitted& fitted);
void fitPalette(const Swatches& all, Fitted& fitted);
/// `fileName` names a tune that has no name of its own.
void fitTunes(const SongList& songList, const QString& fileName, Fitted& fitted);
void fitMaze(const TileMap& map, Fitted& fitted);
/// A game's map for each level, and a sprite of their tiles.
void fitMaps(const TileMap& first, Fitted& fitted);

/// The bytes of the handheld's slot that are still free.
int freeBytesIn(const Pack& pack);
/// The same, once a sprite or tune that is being replaced has gone.
int roomIn(const Fitted& fitted);

} // namespace brick::editor::formats
