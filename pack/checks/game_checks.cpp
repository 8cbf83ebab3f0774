#include "pack/checks/game_checks.h"

#include "core/engine/keys.h"
#include "support/bytes.h"
#include "support/literals.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace brick {
namespace {

struct GameChecks {
    Q_DECLARE_TR_FUNCTIONS(GameChecks)
};

/// Dark and light, for "original", "harsh" and "gray".
constexpr std::array<std::array<Colour, 2>, 3> kJamColours{{{{{0x43, 0x52, 0x3d}, {0xc7, 0xf0, 0xd8}}},
                                                            {{{0x2b, 0x3f, 0x09}, {0x9b, 0xc7, 0x00}}},
                                                            {{{0x1a, 0x19, 0x14}, {0x87, 0x91, 0x88}}}}};

bool isJamPalette(const Palette& palette) {
    return palette.colouring == Colouring::Monochrome &&
           std::ranges::any_of(kJamColours, [&](const auto& pair) {
               return std::ranges::is_permutation(pair, std::array{palette.ink, palette.paper});
           });
}

/// Whether the scripts ask for the Navi key as well as for each of the twelve others.
bool namesThirteenKeys(const QString& code) {
    const std::array commands{std::pair{Key::Two, u"up"_s}, std::pair{Key::Eight, u"down"_s},
                              std::pair{Key::Four, u"left"_s}, std::pair{Key::Six, u"right"_s},
                              std::pair{Key::Five, u"fire"_s}};
    const auto isNamed = [&](const QString& name) {
        return code.contains(u'"' + name + u'"') || code.contains(u'\'' + name + u'\'');
    };
    for (int key = 0; key <= int(Key::Navi); ++key) {
        const auto standsForKey = [&](const auto& command) {
            return command.first == Key(key) && isNamed(command.second);
        };
        if (!isNamed(toQString(nameOf(Key(key)))) && std::ranges::none_of(commands, standsForKey))
            return false;
    }
    return true;
}

} // namespace

QList<Finding> findingsOf(const GameMap& map, const Pack& pack) {
    const auto sprite = std::ranges::find(pack.sprites, map.sprite, &Asset<SpriteArt>::name);
    if (sprite == pack.sprites.end())
        return {{.severity = Severity::Error, .text = GameChecks::tr("the map has no sprite for its tiles")}};
    if (const MapTile highest = std::ranges::max(map.cells); highest > sprite->content.frames.size())
        return {{.text = GameChecks::tr("the map uses tile %1, and its sprite ends at frame %2")
                             .arg(highest)
                             .arg(sprite->content.frames.size())}};
    return {};
}

QList<Finding> checkJamRules(const Pack& pack, const PackView& complete) {
    static const QRegularExpression comments(uR"(--\[\[.*?\]\]|--[^\n]*)"_s,
                                             QRegularExpression::DotMatchesEverythingOption);
    QString code;
    for (const auto& script : pack.scripts)
        code += QString(script.content.source).remove(comments) + u'\n';
    const auto palette = complete.start(AssetKind::Palette);
    const auto main = complete.find(AssetKind::Script, kMainScript);

    QList<Finding> findings;
    const auto addIf = [&](bool isSo, Severity severity, const QString& text) {
        if (isSo)
            findings += {.severity = severity, .text = text};
    };
    addIf(!isJamPalette(complete.palette(palette.value_or(0))), Severity::Error,
          GameChecks::tr(
              "the jam allows three palettes; start the pack with one of them, such as \"Jam harsh\""));
    addIf(code.contains(u"phone.light"), Severity::Error,
          GameChecks::tr("the jam allows two colours, and phone.light() shows a third"));
    addIf(namesThirteenKeys(code), Severity::Error,
          GameChecks::tr("the jam allows twelve keys, and the scripts name thirteen"));
    addIf(main && complete.script(*main).frameRate > kFrameRates[0], Severity::Warning,
          GameChecks::tr("the jam suggests 15 frames a second, but allows more"));
    return findings;
}

} // namespace brick
