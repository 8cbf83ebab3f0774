#include "editor/document/builtin_assets.h"
#include "editor/formats/fit/fitters.h"
#include "pack/checks/maze_checks.h"
#include "pack/compiler.h"

#include <QMap>

namespace brick::editor::formats {
namespace {

/// Whether one of the `earlier` assets already has the role, or an event, of a new one.
bool isRoleTaken(const Assets<SpriteArt>& earlier, const SpriteArt& art) {
    return art.role != SpriteRole::Spare &&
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
        isThere = assetsOf<Content>(target).contains(assets[asset.index]);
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

Result<Fitted> fit(const ParsedFile& parsed, const Pack& target, const Choices& choices) try {
    Fitted fitted{.pack = target, .remarks = parsed.remarks, .choices = choices};
    AssetKind usual = defaultKind(parsed.content);
    if (usual == AssetKind::Maze &&
        choices.kind.value_or(isGame(target) ? AssetKind::Map : usual) == AssetKind::Map)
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
    if (const Result<QByteArray> image = compile(fitted.pack); !image)
        return image.problem();
    fitted.needsNoDialog = fitted.needsNoDialog && fitted.remarks.isEmpty();
    return fitted;
} catch (const Failure& failure) {
    return failure.problem;
}

} // namespace brick::editor::formats
