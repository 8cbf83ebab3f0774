#include "pack/checks/pack_checks.h"

#include "pack/asset_name.h"
#include "pack/checks/game_checks.h"
#include "pack/checks/maze_checks.h"
#include "pack/checks/stage_checks.h"

#include <QCoreApplication>
#include <QLocale>
#include <QSet>

#include <cmath>

namespace brick {
namespace {

/// The least that WCAG 2 allows for graphics.
constexpr double kLeastContrast = 3.0;

struct PackChecks {
    Q_DECLARE_TR_FUNCTIONS(PackChecks)
};

double luminanceOf(Colour colour) {
    const auto linear = [](int channel) {
        const double level = channel / 255.0;
        return level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) + 0.0722 * linear(colour.blue);
}

QList<Finding> spriteFindings(const Assets<SpriteArt>& sprites, int index) {
    const SpriteArt& art = sprites[index].content;
    if (const auto earlier = earlierSpriteInRole(sprites, index))
        return {{.text = PackChecks::tr("not used, since \"%1\" comes first in the same role")
                             .arg(sprites[*earlier].name)}};
    const auto isUnseen = [](const Picture& frame) {
        return std::ranges::all_of(
            frame.pixels(), [](Pixel pixel) { return pixel == Pixel::Clear || pixel == Pixel::Paper; });
    };
    const bool mustBeSeen = art.role == SpriteRole::Head || art.role == SpriteRole::Food ||
                            art.role == SpriteRole::Creature || art.role == SpriteRole::Packet;
    if (mustBeSeen && std::ranges::any_of(art.frames, isUnseen))
        return {{.text = PackChecks::tr("a frame has no ink, so the player cannot see it")}};
    const auto hasGlyph = [&](QChar digit) { return art.characters.contains(digit); };
    if (!art.characters.isEmpty() && !std::ranges::all_of(QStringView(u"0123456789"), hasGlyph))
        return {{.text = PackChecks::tr("the font lacks some of the digits 0 to 9")}};
    return {};
}

QList<Finding> tuneFindings(const Assets<Melody>& tunes, int index) {
    for (int earlier = 0; earlier < index; ++earlier)
        if ((tunes[earlier].content.events.bits & tunes[index].content.events.bits) != 0)
            return {
                {.text = PackChecks::tr("one of this tune's events plays \"%1\" instead, which comes first")
                             .arg(tunes[earlier].name)}};
    return {};
}

} // namespace

double contrastOf(Colour a, Colour b) {
    const auto [darker, lighter] = std::minmax({luminanceOf(a), luminanceOf(b)});
    return (lighter + 0.05) / (darker + 0.05);
}

QList<Finding> findingsOf(const Palette& palette) {
    QList<Finding> findings;
    const auto check = [&](Colour colour, const QString& text) {
        if (const double contrast = contrastOf(colour, palette.paper); contrast < kLeastContrast)
            findings += {.text = text.arg(QLocale().toString(std::floor(contrast * 10) / 10, 'f', 1))};
    };
    check(palette.ink, PackChecks::tr("poor contrast between ink and paper: %1 to 1, where 3 is needed"));
    if (palette.colouring == Colouring::Coloured) {
        check(palette.accent,
              PackChecks::tr("poor contrast between food and paper: %1 to 1, where 3 is needed"));
        check(palette.secondAccent,
              PackChecks::tr("poor contrast between bonus and paper: %1 to 1, where 3 is needed"));
        check(palette.gradientStart,
              PackChecks::tr("poor contrast between head and paper: %1 to 1, where 3 is needed"));
        check(palette.gradientEnd,
              PackChecks::tr("poor contrast between tail and paper: %1 to 1, where 3 is needed"));
    }
    return findings;
}

QList<Finding> findingsOf(const Rules& rules) {
    QList<Finding> findings;
    if (rules.speedUpMs > 0 && rules.fastestStepMs >= rules.stepMs)
        findings += {.text = PackChecks::tr(
                         "the game never speeds up, since its fastest step is no shorter than its first")};
    if (rules.bonusTrigger != BonusTrigger::Never && rules.bonusClock == BonusClock::Milliseconds &&
        rules.bonusLife < rules.stepMs)
        findings += {.text = PackChecks::tr("the bonus is gone in less than one step")};
    return findings;
}

std::optional<int> earlierSpriteInRole(const Assets<SpriteArt>& sprites, int index) {
    const SpriteRole role = sprites[index].content.role;
    for (int earlier = 0; earlier < index && !isSpare(role); ++earlier)
        if (sprites[earlier].content.role == role)
            return earlier;
    return std::nullopt;
}

QList<Finding> checkPack(const Pack& pack, const PackView& view, const Rules& rules) {
    const auto findingsAt = [&](AssetId asset) -> QList<Finding> {
        switch (asset.kind) {
        case AssetKind::Maze:
            return findingsOf(pack.mazes[asset.index].content,
                              rulesForMaze(view, asset.index).value_or(rules));
        case AssetKind::Stage:
            return findingsOf(pack.stages[asset.index].content, view);
        case AssetKind::Campaign:
            return findingsOf(pack.campaigns[asset.index].content, view);
        case AssetKind::Sprite:
            return spriteFindings(pack.sprites, asset.index);
        case AssetKind::Palette:
            return findingsOf(pack.palettes[asset.index].content);
        case AssetKind::Map:
            return findingsOf(pack.maps[asset.index].content, pack);
        case AssetKind::Script:
            if (asset.index == 0 && !isGame(pack))
                return {{.text = PackChecks::tr("no script is named \"main\", so the phone plays Snake")}};
            return {};
        case AssetKind::Tune:
            return tuneFindings(pack.tunes, asset.index);
        case AssetKind::Mode:
            return findingsOf(pack.modes[asset.index].content);
        default:
            return {};
        }
    };
    QList<Finding> all;
    forEachList(pack, [&](AssetKind kind, const auto& assets) {
        QSet<QString> names;
        for (int index = 0; index < assets.size(); ++index) {
            QList<Finding> findings = findingsAt({kind, index});
            if (names.contains(assets[index].name))
                findings += {.text = PackChecks::tr("an earlier asset of this kind has the same name")};
            names += assets[index].name;
            for (Finding& finding : findings)
                finding.asset = {kind, index};
            all += findings;
        }
        // A pack with none of this kind names one of the built-in pack's.
        if (const auto start = startTextOf(kind);
            start && !pack.text(*start).isEmpty() && !names.isEmpty() && !names.contains(pack.text(*start)))
            all += {.text = PackChecks::tr("the pack starts with \"%1\", but has nothing of that name")
                                .arg(cutName(pack.text(*start)))};
    });
    std::ranges::stable_sort(all, {}, &Finding::severity);
    return all;
}

} // namespace brick
