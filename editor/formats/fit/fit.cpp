#include "editor/formats/fit/fitters.h"
#include "pack/checks/maze_checks.h"
#include "pack/compiler.h"

namespace brick::editor::formats {
namespace {

/// Whether an asset that is added behind `earlier` is kept from its part in the game by one of them.
bool isUnderstudy(const Assets<SpriteArt>& earlier, const SpriteArt& art) {
    return art.role != SpriteRole::Spare &&
           std::ranges::any_of(earlier, [&](const auto& other) { return other.content.role == art.role; });
}
bool isUnderstudy(const Assets<Melody>& earlier, const Melody& melody) {
    return std::ranges::any_of(
        earlier, [&](const auto& other) { return (other.content.events.bits & melody.events.bits) != 0; });
}
bool isUnderstudy(const auto& /*earlier*/, const auto& /*content*/) {
    return false;
}

bool isKnown(const Pack& donor, AssetId asset, const Pack& target) {
    bool isThere = false;
    visitList(donor, asset.kind, [&]<class Content>(const Assets<Content>& assets) {
        isThere = assetsOf<Content>(target).contains(assets[asset.index]);
    });
    return isThere;
}

void fitPack(const Pack& donor, Fitted& fitted) {
    const bool takesWhatIsNew = !fitted.choices.assets;
    const QList<AssetId> chosen = settle(fitted.choices.assets, [&] {
        QList<AssetId> fresh = allAssets(donor);
        fresh.removeIf([&](AssetId asset) { return isKnown(donor, asset, fitted.pack); });
        return fresh;
    });
    for (const AssetId id : chosen) {
        visitList(donor, id.kind, [&]<class Content>(const Assets<Content>& assets) {
            const Asset<Content>& asset = assets[id.index];
            if (isUnderstudy(assetsOf<Content>(std::as_const(fitted.pack)), asset.content))
                fitted.remarks +=
                    Formats::tr("'%1' is not used in the game yet, since another asset plays its part.")
                        .arg(asset.name);
            addAsset(fitted, chosen.size() == 1 ? fitted.choices.name.value_or(asset.name) : asset.name,
                     asset.content);
        });
    }
    if (const qsizetype known = allAssets(donor).size() - chosen.size(); takesWhatIsNew && known > 0)
        fitted.remarks += Formats::tr("Assets that the pack has already were passed over: %1.").arg(known);
}

AssetKind naturalKind(const Content& content) {
    constexpr std::array kKinds{AssetKind::Sprite, AssetKind::Palette, AssetKind::Tune, AssetKind::Maze,
                                AssetKind::Info};
    return kKinds[content.index()];
}

/// A pack with none of a kind borrows the built-in ones, but only until it has one of its own.
void remarkOnLostLoans(const Pack& target, Fitted& fitted) {
    if (target.tunes.isEmpty() && !fitted.pack.tunes.isEmpty())
        fitted.remarks +=
            Formats::tr("The pack now has tunes of its own, so the built-in sounds no longer play.");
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

QString printable(const QString& name) {
    return name.simplified().removeIf([](QChar symbol) {
        return symbol == QChar::ReplacementCharacter || symbol.category() == QChar::Other_Control;
    });
}

int roomIn(const Pack& pack) {
    return limits::kImageBytes - compiledSize(pack);
}

Result<Fitted> fit(const Foreign& foreign, const Pack& target, const Choices& choices) try {
    Fitted fitted{.pack = target, .remarks = foreign.remarks, .choices = choices};
    const AssetKind natural = naturalKind(foreign.content);
    if (natural != AssetKind::Sprite && natural != settle(fitted.choices.kind, [&] { return natural; }))
        refuse(Formats::tr("only a picture can become another kind of asset"));
    if (const auto* book = std::get_if<Songbook>(&foreign.content)) {
        fitTunes(*book, foreign.name, fitted);
    } else if (const auto* donor = std::get_if<Pack>(&foreign.content)) {
        fitPack(*donor, fitted);
    } else {
        settle(fitted.choices.name, [&] { return foreign.name; });
        if (const auto* drawing = std::get_if<Drawing>(&foreign.content))
            fitPicture(*drawing, fitted);
        else if (const auto* swatches = std::get_if<Swatches>(&foreign.content))
            fitPalette(*swatches, fitted);
        else
            fitMaze(std::get<TileMap>(foreign.content), fitted);
    }
    remarkOnLostLoans(target, fitted);
    remarkOnErrors(fitted);
    if (const Result<QByteArray> image = compile(fitted.pack); !image)
        return image.problem();
    fitted.isPlain = fitted.isPlain && fitted.remarks.isEmpty();
    return fitted;
} catch (const Problem& problem) {
    return problem;
}

} // namespace brick::editor::formats
