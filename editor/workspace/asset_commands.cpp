#include "editor/workspace/asset_commands.h"

#include "core/snake/game.h"
#include "editor/document/builtin_assets.h"
#include "editor/widgets/asset_words.h"
#include "pack/compiler.h"
#include "support/bytes.h"
#include "support/literals.h"

#include <QCoreApplication>

namespace brick::editor {
namespace {

struct AssetCommands {
    Q_DECLARE_TR_FUNCTIONS(AssetCommands)
};

/// A role that the pack leaves to the built-in one comes first, with that art to start from.
AssetId appendSprite(Pack& pack) {
    if (isGame(pack))
        return append(pack, wordsFor(AssetKind::Sprite).singular.toLower(),
                      SpriteArt{.frames = {Picture(8, 8)}});
    for (const auto& builtin : decompile(CompiledPack().view()).sprites) {
        const auto hasRole = [&](const auto& own) { return own.content.role == builtin.content.role; };
        if (builtin.content.role != SpriteRole::Spare &&
            std::ranges::none_of(std::as_const(pack.sprites), hasRole))
            return append(pack, builtin.name, builtin.content);
    }
    return append(pack, wordsFor(AssetKind::Sprite).singular, SpriteArt{.frames = {Picture(16, 16)}});
}

Stage stageInChosenMaze(const Document& document) {
    const PackView& view = document.compiled().view();
    Stage stage{.maze = toQString(view.nameOf(AssetKind::Maze, document.chosenIndex(AssetKind::Maze))),
                .mode = toQString(view.nameOf(AssetKind::Mode, document.chosenIndex(AssetKind::Mode)))};
    // Filling the whole board would be a long stage.
    if (snake::Setup{.maze = document.chosenMaze()}.isOpenEnded())
        stage.rules.goal.kind = Goal::Kind::Eat;
    return stage;
}

bool isListed(const Pack& pack, AssetId asset) {
    return asset.kind != AssetKind::Info && asset.index >= 0 && asset.index < countOf(pack, asset.kind);
}

/// Applies a change to the order of a list. A cube names its personality by place, and so must follow it.
void applyReordered(Document& document, Pack next, const QString& text, AssetId asset) {
    for (auto& cube : next.cubes) {
        const auto before = document.pack().personalities.value(cube.content.personality - 1);
        if (asset.kind == AssetKind::Personality)
            cube.content.personality = std::max<qsizetype>(next.personalities.indexOf(before), 0) + 1;
    }
    std::ignore = document.apply(next, text, asset);
}

/// Keeps the pack's start in step with an asset that is renamed or removed.
void replaceStart(Pack& pack, AssetKind kind, const QString& oldName, const QString& newName) {
    if (const auto start = startTextOf(kind); start && pack.text(*start) == oldName)
        pack.text(*start) = newName;
}

} // namespace

void addAsset(Document& document, AssetKind kind) {
    Pack next = document.pack();
    keepBuiltinAssets(next, kind);
    AssetId added;
    if (kind == AssetKind::Sprite)
        added = appendSprite(next);
    else if (kind == AssetKind::Stage)
        added = append(next, wordsFor(kind).singular + u" 1"_s, stageInChosenMaze(document));
    else if (kind == AssetKind::Script && !isGame(next))
        added = append(next, toQString(kMainScript),
                       Script{u"function draw()\n  screen.text(\"Hello\", 2, 2)\nend"_s});
    else if (kind == AssetKind::Map)
        added = append(next, wordsFor(kind).singular.toLower(),
                       GameMap{.sprite = document.chosen<SpriteArt>().name});
    else
        visitList(next, kind, [&]<class Content>(const Assets<Content>& /*assets*/) {
            added = append(next, wordsFor(kind).singular + u" 1"_s, Content());
        });
    std::ignore = document.apply(next, wordsFor(kind).add, added);
}

void duplicateAsset(Document& document, AssetId asset) {
    if (!isListed(document.pack(), asset))
        return;
    Pack next = document.pack();
    visitList(next, asset.kind, [&]<class Content>(Assets<Content>& assets) {
        Asset<Content> copy = assets.at(asset.index);
        copy.name = unusedName(next, asset.kind, copy.name);
        if constexpr (std::is_same_v<Content, Melody>)
            copy.content.events = {};
        assets.insert(asset.index + 1, copy);
    });
    applyReordered(document, next, AssetCommands::tr("Duplicate"), {asset.kind, asset.index + 1});
}

void removeAsset(Document& document, AssetId asset) {
    if (!isListed(document.pack(), asset))
        return;
    Pack next = document.pack();
    visitList(next, asset.kind, [&](auto& assets) { assets.removeAt(asset.index); });
    replaceStart(next, asset.kind, nameOf(document.pack(), asset), {});
    if (const QString name = nameOf(document.pack(), asset);
        asset.kind == AssetKind::Stage && !indexOf(next, asset.kind, name))
        for (auto& campaign : next.campaigns)
            campaign.content.stages.removeAll(name);
    applyReordered(document, next, AssetCommands::tr("Delete"), asset);
}

void moveAsset(Document& document, AssetId asset, int toIndex) {
    if (!isListed(document.pack(), asset))
        return;
    Pack next = document.pack();
    toIndex = std::clamp(toIndex, 0, countOf(next, asset.kind) - 1);
    visitList(next, asset.kind, [&](auto& assets) { assets.move(asset.index, toIndex); });
    applyReordered(document, next, AssetCommands::tr("Reorder"), {asset.kind, toIndex});
}

void renameAsset(Document& document, AssetId asset, const QString& name) {
    const bool exists = asset.kind == AssetKind::Info || isListed(document.pack(), asset);
    if (!exists || name.simplified().isEmpty() || name == nameOf(document.pack(), asset))
        return;
    Pack next = document.pack();
    if (asset.kind == AssetKind::Info)
        next.name = unusedName(next, asset.kind, name);
    Pack others = next;
    visitList(others, asset.kind, [&](auto& assets) { assets.removeAt(asset.index); });
    rename(next, asset, unusedName(others, asset.kind, name));
    replaceStart(next, asset.kind, nameOf(document.pack(), asset), nameOf(next, asset));
    std::ignore = document.apply(next, AssetCommands::tr("Rename"), asset);
}

} // namespace brick::editor
