#include "editor/workspace/asset_commands.h"

#include "core/snake/game.h"
#include "editor/document/builtin_assets.h"
#include "editor/widgets/asset_words.h"
#include "pack/compile_pack.h"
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
    for (const auto& builtin : builtinPack().sprites) {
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

bool areListed(const Pack& pack, const QList<AssetId>& assets) {
    return !assets.isEmpty() &&
           std::ranges::all_of(assets, [&](AssetId asset) { return isListed(pack, asset); });
}

/// Applies a change to the order of lists. A cube names its personality by place, and so must follow it.
bool applyReordered(Document& document, Pack next, const QString& text, AssetId shown) {
    for (auto& cube : next.cubes) {
        const auto before = document.pack().personalities.value(cube.content.personality - 1);
        if (next.personalities != document.pack().personalities)
            cube.content.personality = std::max<qsizetype>(next.personalities.indexOf(before), 0) + 1;
    }
    return bool(document.apply(next, text, shown));
}

/// Keeps the pack's start in step with an asset that is renamed or removed.
void replaceStart(Pack& pack, AssetKind kind, const QString& oldName, const QString& newName) {
    if (const auto start = startTextOf(kind); start && pack.text(*start) == oldName)
        pack.text(*start) = newName;
}

/// A maze with tiles that was made for this stage alone, and shares its name.
std::optional<AssetId> namesakeMaze(const Pack& pack, int stage) {
    const QString name = pack.stages[stage].name;
    const auto maze = indexOf(pack, AssetKind::Maze, name);
    const auto users =
        std::ranges::count(pack.stages, name, [](const auto& other) { return other.content.maze; });
    if (!maze || pack.stages[stage].content.maze != name || users > 1 ||
        !pack.mazes[*maze].content.hasTiles())
        return std::nullopt;
    return AssetId{AssetKind::Maze, *maze};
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
        added = append(
            next, toQString(kMainScript),
            Script{u"function draw()\n  screen.text(\"%1\", 2, 2)\nend"_s.arg(AssetCommands::tr("Hello"))});
    else if (kind == AssetKind::Map)
        added = append(next, wordsFor(kind).singular.toLower(),
                       GameMap{.sprite = document.chosen<SpriteArt>().name});
    else
        visitList(next, kind, [&]<class Content>(const Assets<Content>& /*assets*/) {
            added = append(next, wordsFor(kind).singular + u" 1"_s, Content());
        });
    std::ignore = document.apply(next, wordsFor(kind).add, added);
}

QList<AssetId> duplicateAssets(Document& document, const QList<AssetId>& assets) {
    if (!areListed(document.pack(), assets))
        return {};
    Pack next = document.pack();
    QList<AssetId> copies;
    for (const AssetId asset : assets) {
        const int place = asset.index + int(std::ranges::count(copies, asset.kind, &AssetId::kind));
        visitList(next, asset.kind, [&]<class Content>(Assets<Content>& list) {
            Asset<Content> copy = list.at(place);
            copy.name = unusedName(next, asset.kind, copy.name);
            // The file's next change would replace whatever is made of the copy.
            copy.editorData.link = {};
            if constexpr (std::is_same_v<Content, Melody>)
                copy.content.events = {};
            list.insert(place + 1, copy);
        });
        copies += AssetId{asset.kind, place + 1};
    }
    return applyReordered(document, next, AssetCommands::tr("Duplicate"), copies.first()) ? copies : assets;
}

void removeAssets(Document& document, const QList<AssetId>& assets) {
    if (!areListed(document.pack(), assets))
        return;
    Pack next = document.pack();
    for (QList<AssetId> left = assets; !left.isEmpty();) {
        const AssetId asset = left.takeLast();
        const QString name = nameOf(next, asset);
        visitList(next, asset.kind, [&](auto& list) { list.removeAt(asset.index); });
        replaceStart(next, asset.kind, name, {});
        if (asset.kind == AssetKind::Stage && !indexOf(next, asset.kind, name))
            for (auto& campaign : next.campaigns)
                campaign.content.stages.removeAll(name);
    }
    applyReordered(document, next, AssetCommands::tr("Delete"), assets.first());
}

QList<AssetId> moveAssets(Document& document, const QList<AssetId>& assets, int place) {
    if (!areListed(document.pack(), assets))
        return {};
    const AssetKind kind = assets.first().kind;
    place = std::clamp(place, 0, countOf(document.pack(), kind));
    place -= int(std::ranges::count_if(assets, [place](AssetId asset) { return asset.index < place; }));
    Pack next = document.pack();
    visitList(next, kind, [&]<class Content>(Assets<Content>& list) {
        Assets<Content> taken;
        for (const AssetId asset : assets)
            taken += list.takeAt(asset.index - taken.size());
        list = list.first(place) + taken + list.sliced(place);
    });
    QList<AssetId> moved;
    while (moved.size() < assets.size())
        moved += AssetId{kind, place++};
    const AssetId shown = moved.value(assets.indexOf(document.current()), moved.first());
    return applyReordered(document, next, AssetCommands::tr("Reorder"), shown) ? moved : assets;
}

bool canBeDefault(const Document& document, AssetId asset) {
    return startTextOf(asset.kind) && isListed(document.pack(), asset) &&
           !(asset.kind == AssetKind::Maze && document.compiled().view().isStageMaze(asset.index));
}

void makeDefault(Document& document, AssetId asset) {
    if (!canBeDefault(document, asset))
        return;
    Pack next = document.pack();
    next.text(*startTextOf(asset.kind)) = nameOf(next, asset);
    std::ignore = document.apply(next, AssetCommands::tr("Change the default"), asset);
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
    if (const auto maze =
            asset.kind == AssetKind::Stage ? namesakeMaze(document.pack(), asset.index) : std::nullopt) {
        rename(next, *maze, unusedName(next, AssetKind::Maze, nameOf(next, asset)));
        replaceStart(next, AssetKind::Maze, nameOf(document.pack(), *maze), nameOf(next, *maze));
    }
    std::ignore = document.apply(next, AssetCommands::tr("Rename"), asset);
}

} // namespace brick::editor
