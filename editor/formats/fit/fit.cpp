#include "editor/document/builtin_assets.h"
#include "editor/formats/fit/fitters.h"
#include "pack/checks/maze_checks.h"
#include "pack/compiler.h"

#include <QMap>

namespace brick::editor::formats {
namespace {

/// Whether one of the `earlier` assets already has the role, or an event, of a new one.
bool isRoleTaken(const Assets<SpriteArt>& earlier, const SpriteArt& art) {
    return !isSpare(art.role) &&
           std::ranges::any_of(earlier, [&](const auto& other) { return other.content.role == art.role; });
}
bool isRoleTaken(const Assets<Melody>& earlier, const Melody& melody) {
    return std::ranges::any_of(
        earlier, [&](const auto& other) { return (other.content.events.bits & melody.events.bits) != 0; });
}
bool isRoleTaken(const auto& /*earlier*/, const auto& /*content*/) {
    return false;
}

bool isKnown(const Pack& otherPack, AssetId asset, const Pack& target) {
    bool isThere = false;
    visitList(otherPack, asset.kind, [&]<class Content>(const Assets<Content>& assets) {
        isThere = std::ranges::any_of(assetsOf<Content>(target), [&](const Asset<Content>& own) {
            return own.name == assets[asset.index].name && own.content == assets[asset.index].content;
        });
    });
    return isThere;
}

/// The assets of `otherPack` that `played` neither has nor borrows.
QList<AssetId> newAssets(const Pack& otherPack, Pack played) {
    for (int kind = 0; kind < kAssetKindCount; ++kind)
        keepBuiltinAssets(played, AssetKind(kind));
    QList<AssetId> fresh = allAssets(otherPack);
    fresh.removeIf([&](AssetId asset) { return isKnown(otherPack, asset, played); });
    // A stage that looks the same is another if it is played in a maze that is new, and so is its campaign.
    for (const AssetId asset : allAssets(otherPack)) {
        bool refersToNew = false;
        visitList(otherPack, asset.kind, [&](const auto& assets) {
            forEachReference(assets[asset.index].content, [&](AssetKind kind, const auto& name) {
                refersToNew =
                    refersToNew || fresh.contains(AssetId{kind, indexOf(otherPack, kind, name).value_or(-1)});
            });
        });
        if (refersToNew && !fresh.contains(asset))
            fresh += asset;
    }
    std::ranges::sort(fresh, {}, [](AssetId asset) { return std::pair(asset.kind, asset.index); });
    return fresh;
}

void fitPack(const Pack& otherPack, Fitted& fitted) {
    const bool takesWhatIsNew = !fitted.choices.assets;
    const QList<AssetId> chosen =
        chosenOr(fitted.choices.assets, [&] { return newAssets(otherPack, fitted.pack); });
    // An asset is numbered if its name is taken, and the stages that come with it must follow it.
    QMap<std::pair<AssetKind, QString>, QString> newNames;
    for (const AssetId id : chosen) {
        prepareToAdd(fitted, id.kind);
        visitList(otherPack, id.kind, [&]<class Content>(const Assets<Content>& assets) {
            Asset<Content> asset = assets[id.index];
            forEachReference(asset.content, [&](AssetKind kind, auto& name) {
                name = newNames.value({kind, name}, name);
            });
            if (isRoleTaken(assetsOf<Content>(std::as_const(fitted.pack)), asset.content))
                fitted.remarks +=
                    Formats::tr("'%1' is not used in the game yet, since another asset plays its part.")
                        .arg(asset.name);
            addAsset(fitted, chosen.size() == 1 ? fitted.choices.name.value_or(asset.name) : asset.name,
                     asset.content);
            // A link is from the other pack's folder, and stays behind.
            setEditorData(fitted.pack, fitted.added.last(), {.swatches = asset.editorData.swatches});
            newNames.insert({id.kind, asset.name}, nameOf(fitted.pack, fitted.added.last()));
        });
    }
    if (const qsizetype known = allAssets(otherPack).size() - chosen.size(); takesWhatIsNew && known > 0)
        fitted.remarks += Formats::tr("Assets that the pack has already were passed over: %1.").arg(known);
}

AssetKind defaultKind(const FileContent& content) {
    constexpr std::array kKinds{AssetKind::Sprite, AssetKind::Palette, AssetKind::Tune, AssetKind::Maze,
                                AssetKind::Info};
    return kKinds[content.index()];
}

/// The new content takes on all that ties the old asset to the game.
void prepareToReplace(const ParsedFile& parsed, AssetId old, Fitted& fitted) {
    if (old.index >= countOf(fitted.pack, old.kind))
        refuse(Formats::tr("the asset that it should replace is gone"));
    if (!canBecome(parsed, old.kind))
        refuse(Formats::tr("this kind of file cannot replace '%1'").arg(nameOf(fitted.pack, old)));
    fitted.choices.kind = old.kind;
    fitted.choices.name = nameOf(fitted.pack, old);
    if (const auto* art = replacedContent<SpriteArt>(fitted))
        fitted.choices.role = art->role;
    if (const auto* melody = replacedContent<Melody>(fitted))
        fitted.choices.events = melody->events;
}

QString blankWarningOf(const SpriteArt& art) {
    const auto isAll = [&](auto isSuch) {
        return std::ranges::all_of(
            art.frames, [&](const Picture& frame) { return std::ranges::all_of(frame.pixels(), isSuch); });
    };
    if (isAll([](Pixel pixel) { return pixel == Pixel::Paper || pixel == Pixel::Clear; }))
        return Formats::tr("The result is blank: no dot is ink.");
    // A small block of ink is a fair wall or body.
    if (art.frames.first().pixels().size() > 64 && isAll([](Pixel pixel) { return pixel == Pixel::Ink; }))
        return Formats::tr("The result is solid: every dot is ink.");
    return {};
}
QString blankWarningOf(const Maze& maze) {
    return maze.walls.isEmpty() && !maze.hasTiles() ? Formats::tr("The result is blank: it has no walls.")
                                                    : QString();
}
QString blankWarningOf(const GameMap& map) {
    return map.cells.count(0) == map.cells.size() ? Formats::tr("The result is blank: it has no tiles.")
                                                  : QString();
}
QString blankWarningOf(const Melody& melody) {
    return std::ranges::count(melody.notes, kRest, &Note::pitch) == melody.notes.size()
               ? Formats::tr("The result is silent: it has no notes.")
               : QString();
}
QString blankWarningOf(const auto& /*content*/) {
    return {};
}

void remarkOnErrors(Fitted& fitted) {
    const Pack& pack = fitted.pack;
    for (const AssetId asset : std::as_const(fitted.added)) {
        if (asset.kind != AssetKind::Maze)
            continue;
        for (const Finding& finding :
             findingsOf(pack.mazes[asset.index].content, pack.modes.value(0).content))
            if (finding.severity == Severity::Error)
                fitted.remarks +=
                    Formats::tr("Warning about '%1': %2.").arg(nameOf(pack, asset), finding.text);
    }
}

} // namespace

QString cleanName(const QString& name) {
    return name.simplified().removeIf([](QChar symbol) {
        return symbol == QChar::ReplacementCharacter || symbol.category() == QChar::Other_Control;
    });
}

void prepareToAdd(Fitted& fitted, AssetKind kind) {
    if (const int count = keepBuiltinAssets(fitted.pack, kind); count > 0)
        fitted.remarks +=
            Formats::tr(
                "The pack used %1 built-in assets of this kind. They were copied into it, so that they stay.")
                .arg(count);
}

int freeBytesIn(const Pack& pack) {
    return limits::kImageBytes - compiledSize(pack);
}

int roomIn(const Fitted& fitted) {
    Pack pack = fitted.pack;
    if (const auto old = fitted.choices.replaces)
        visitList(pack, old->kind, [&](auto& assets) { assets.removeAt(old->index); });
    return freeBytesIn(pack);
}

bool canBecome(const ParsedFile& parsed, AssetKind kind) {
    const AssetKind usual = defaultKind(parsed.content);
    if (usual == AssetKind::Sprite)
        return kind == usual || kind == AssetKind::Maze || kind == AssetKind::Palette;
    return (kind == usual && usual != AssetKind::Info) ||
           (kind == AssetKind::Map && usual == AssetKind::Maze);
}

Result<Fitted> fit(const ParsedFile& parsed, const Pack& target, const Choices& choices) try {
    Fitted fitted{.pack = target, .remarks = parsed.remarks, .choices = choices};
    if (choices.replaces)
        prepareToReplace(parsed, *choices.replaces, fitted);
    AssetKind usual = defaultKind(parsed.content);
    if (usual == AssetKind::Maze &&
        fitted.choices.kind.value_or(isGame(target) ? AssetKind::Map : usual) == AssetKind::Map)
        usual = AssetKind::Map;
    else if (choices.kind == AssetKind::Map)
        refuse(Formats::tr("only a file of tiles can become a map"));
    if (usual != AssetKind::Sprite && usual != chosenOr(fitted.choices.kind, [&] { return usual; }))
        refuse(Formats::tr("only a picture can become another kind of asset"));
    if (const auto* songList = std::get_if<SongList>(&parsed.content)) {
        fitTunes(*songList, parsed.name, fitted);
    } else if (const auto* otherPack = std::get_if<Pack>(&parsed.content)) {
        fitPack(*otherPack, fitted);
    } else {
        chosenOr(fitted.choices.name, [&] { return parsed.name; });
        if (const auto* drawing = std::get_if<Drawing>(&parsed.content))
            fitPicture(*drawing, fitted);
        else if (const auto* swatches = std::get_if<Swatches>(&parsed.content))
            fitPalette(*swatches, fitted);
        else if (usual == AssetKind::Map)
            fitMaps(std::get<TileMap>(parsed.content), fitted);
        else
            fitMaze(std::get<TileMap>(parsed.content), fitted);
    }

    remarkOnErrors(fitted);
    if (const AssetId first = fitted.added.value(0); !std::holds_alternative<Pack>(parsed.content))
        visitList(std::as_const(fitted.pack), first.kind,
                  [&](const auto& assets) { fitted.warning = blankWarningOf(assets[first.index].content); });
    if (const Result<QByteArray> image = compile(fitted.pack); !image)
        return image.problem();
    fitted.needsNoDialog = fitted.needsNoDialog && fitted.remarks.isEmpty() && fitted.warning.isEmpty();
    return fitted;
} catch (const Failure& failure) {
    return failure.problem;
}

} // namespace brick::editor::formats
