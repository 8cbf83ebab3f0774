#include "app/cli/asset_option.h"
#include "app/cli/commands.h"
#include "editor/formats/fit/fit.h"
#include "editor/formats/registry.h"
#include "pack/pack_reader.h"
#include "pack/pack_writer.h"
#include "support/file_lock.h"
#include "support/files.h"
#include "support/literals.h"

#include <QRegularExpression>

namespace brick::app {
namespace {

using namespace editor::formats;

/// The options, which are the import dialog's.
class ImportOptions {
    Q_DECLARE_TR_FUNCTIONS(ImportCommand)

public:
    explicit ImportOptions(Invocation& invocation) : invocation_(invocation) {
        invocation.addArgument(u"FILE"_s, tr("A picture, palette, tune, map or pack."));
        invocation.addOption(u"into"_s, tr("PACK"), tr("The .brick file to add to."));
        invocation.addFlag(u"dry-run"_s, tr("Say what would be added, and change nothing."));
        invocation.addOption(u"name"_s, tr("NAME"), tr("The name of the new asset."));
        invocation.addOption(
            u"as"_s, tr("KIND"),
            tr("What a picture becomes: sprite, maze or palette. Tiles become a maze or a map."));
        invocation.addOption(u"role"_s, tr("ROLE"),
                             tr("The sprite's part in the game, such as food or title."));
        invocation.addOption(u"shading"_s, tr("HOW"), tr("One of threshold, dither and greys."));
        invocation.addOption(u"threshold"_s, tr("LEVEL"), tr("Anything darker is ink; from 0 to 256."));
        invocation.addFlag(u"invert"_s, tr("Swap ink and paper."));
        invocation.addOption(u"zoom"_s, tr("N"), tr("How many pixels, across, are one dot."));
        invocation.addOption(u"frame-size"_s, tr("WxH"), tr("Cut the picture into frames of this size."));
        invocation.addOption(u"spacing"_s, tr("N"), tr("The gap between the frames of a sheet, in dots."));
        invocation.addOption(u"margin"_s, tr("N"), tr("The border around the frames of a sheet, in dots."));
        invocation.addOption(u"bit-order"_s, tr("ORDER"),
                             tr("For a C array: rows-msb, rows-lsb, pages-lsb or pages-msb."));
        invocation.addOption(u"fit"_s, tr("HOW"), tr("For a picture that is too large: scale or crop."));
        invocation.addOption(u"offset"_s, tr("X,Y"), tr("Where the corner of a map or picture goes."));
        invocation.addOption(u"layers"_s, tr("LIST"), tr("The layers that are walls, by name or from 1."));
        invocation.addOption(u"ink"_s, tr("COLOUR"), tr("A palette's ink, such as 43523d."));
        invocation.addOption(u"paper"_s, tr("COLOUR"), tr("A palette's paper."));
        invocation.addOption(u"track"_s, tr("LIST"), tr("The tracks or tunes to take, by name or from 1."));
        invocation.addOption(u"transpose"_s, tr("N"), tr("Move a tune by this many semitones."));
        invocation.addOption(u"tempo"_s, tr("N"), tr("Play a tune at this many beats a minute."));
        invocation.addOption(u"event"_s, tr("EVENT"), tr("What plays the tune, such as eat or title."));
        invocation.addOption(u"assets"_s, tr("LIST"), tr("What to take from a pack, as NAME or KIND:NAME."));
        invocation.parse();
    }

    /// Those that can be judged without the file.
    Choices choices() const {
        Choices choices{.threshold = number(u"threshold"_s, 0, 256),
                        .invert = invocation_.has(u"invert"_s),
                        .zoom = number(u"zoom"_s, 1, 1000)};
        if (invocation_.has(u"name"_s))
            choices.name = invocation_.text(u"name"_s);
        if (const auto kind = choice(u"as"_s, {u"maze"_s, u"sprite"_s, u"palette"_s, u"tune"_s, u"map"_s}))
            choices.kind = std::array{AssetKind::Maze, AssetKind::Sprite, AssetKind::Palette, AssetKind::Tune,
                                      AssetKind::Map}[*kind];
        QStringList roles;
        for (const SpriteRole role : pictureRoles())
            roles += QLatin1String(infoOf(role).key);
        choices.role = pictureRoles()[choice(u"role"_s, roles).value_or(0)];
        if (const auto shading = choice(u"shading"_s, {u"threshold"_s, u"dither"_s, u"greys"_s}))
            choices.shading = Shading(*shading);
        else if (choices.threshold)
            choices.shading = Shading::Threshold;
        if (const auto sizing = choice(u"fit"_s, {u"scale"_s, u"crop"_s}))
            choices.sizing = Sizing(*sizing);
        if (const auto size = pair(u"frame-size"_s, uR"(([1-9]\d{0,4})[x×,]([1-9]\d{0,4}))"_s, u"8x8"_s))
            choices.frameSize = QSize(size->x(), size->y());
        choices.spacing = number(u"spacing"_s, 0, kWidestSheetGap);
        choices.margin = number(u"margin"_s, 0, kWidestSheetGap);
        if (const auto order =
                choice(u"bit-order"_s, {u"rows-msb"_s, u"rows-lsb"_s, u"pages-lsb"_s, u"pages-msb"_s}))
            choices.bitOrder = BitOrder(*order);
        choices.offset = pair(u"offset"_s, uR"((-?\d{1,5}), ?(-?\d{1,5}))"_s, u"-3,0"_s);
        choices.ink = colour(u"ink"_s);
        choices.paper = colour(u"paper"_s);
        choices.transpose = number(u"transpose"_s, -60, 60);
        choices.tempo = number(u"tempo"_s, limits::kSlowestTempo, limits::kFastestTempo);
        if (const auto event = choice(u"event"_s, QStringList(kTuneEventKeys.begin(), kTuneEventKeys.end())))
            choices.events.set(TuneEvent(*event), true);
        return choices;
    }

    /// Those that name parts of the file.
    void pickParts(const ParsedFile& parsed, const QString& path, Choices& choices) const {
        if (const auto* map = std::get_if<TileMap>(&parsed.content))
            choices.layers = indices(u"layers"_s, map->layers, path);
        if (const auto* songList = std::get_if<SongList>(&parsed.content))
            choices.songs = indices(u"track"_s, songList->songs, path);
        if (const auto* pack = std::get_if<Pack>(&parsed.content);
            pack != nullptr && invocation_.has(u"assets"_s)) {
            choices.assets.emplace();
            for (const QString& name : listOf(invocation_, u"assets"_s))
                *choices.assets += assetNamed(*pack, name, path);
        }
    }

    /// An option that means nothing for such a file is a slip, which must not pass in silence.
    void checkUse(const ParsedFile& parsed) const {
        // Indexed like FileContent.
        const std::array<QString, std::variant_size_v<FileContent>> byContent{
            u"role shading threshold zoom frame-size spacing margin fit offset invert ink paper"_s,
            u"invert ink paper"_s, u"track transpose tempo event"_s, u"layers offset"_s, u"assets"_s};
        QStringList usable = byContent[parsed.content.index()].split(u' ');
        if (const auto* drawing = std::get_if<Drawing>(&parsed.content);
            drawing != nullptr && drawing->packed)
            usable += u"bit-order"_s;
        const QString all = QStringList(byContent.begin(), byContent.end()).join(u' ') + u" bit-order"_s;
        for (const QString& option : all.split(u' '))
            if (invocation_.has(option) && !usable.contains(option))
                wrongUsage(tr("--%1 does not apply to this format: %2.")
                               .arg(option, formatWithKey(parsed.format)->name()));
    }

private:
    std::optional<int> number(const QString& option, int lowest, int highest) const {
        return invocation_.has(option) ? std::optional(int(invocation_.number(option, lowest, highest)))
                                       : std::nullopt;
    }

    std::optional<int> choice(const QString& option, const QStringList& names) const {
        return invocation_.has(option) ? std::optional(invocation_.choice(option, names)) : std::nullopt;
    }

    QRegularExpressionMatch matched(const QString& option, const QString& pattern,
                                    const QString& example) const {
        const QString text = invocation_.text(option);
        auto match = QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(text.toLower());
        if (!match.hasMatch())
            wrongUsage(tr("--%1 takes a value such as %2, not '%3'.").arg(option, example, text));
        return match;
    }

    std::optional<QPoint> pair(const QString& option, const QString& pattern, const QString& example) const {
        if (!invocation_.has(option))
            return std::nullopt;
        const QRegularExpressionMatch match = matched(option, pattern, example);
        return QPoint(match.captured(1).toInt(), match.captured(2).toInt());
    }

    std::optional<Colour> colour(const QString& option) const {
        if (!invocation_.has(option))
            return std::nullopt;
        const QRgb rgb = matched(option, u"#?([0-9a-f]{6})"_s, u"43523d"_s).captured(1).toUInt(nullptr, 16);
        return Colour{uchar(qRed(rgb)), uchar(qGreen(rgb)), uchar(qBlue(rgb))};
    }

    template <class Part>
    std::optional<QList<int>> indices(const QString& option, const QList<Part>& parts,
                                      const QString& path) const {
        if (!invocation_.has(option))
            return std::nullopt;
        QList<int> chosen;
        for (const QString& item : listOf(invocation_, option)) {
            const auto named = std::ranges::find_if(
                parts, [&](const Part& part) { return part.name.compare(item, Qt::CaseInsensitive) == 0; });
            chosen += named != parts.end() ? int(named - parts.begin()) : item.toUShort() - 1;
            if (chosen.last() < 0 || chosen.last() >= parts.size())
                fail({.cause = tr("it has no part '%1' for --%2; 'brickphone inspect FILE' lists them")
                                   .arg(item, option),
                      .file = path});
        }
        return chosen;
    }

    Invocation& invocation_;
};

} // namespace

ExitStatus importCommand(Invocation& invocation) {
    const ImportOptions options(invocation);
    const QString path = invocation.arguments().first();
    const QString packPath = invocation.required(u"into"_s);
    Choices choices = options.choices();
    const ParsedFile parsed = orFail(parseFile(path));
    options.checkUse(parsed);
    options.pickParts(parsed, path, choices);

    // Two imports at once, as from make -j, must not lose each other's work.
    const FileLock lock(packPath);
    if (lock.hasTimedOut())
        fail({.cause = QCoreApplication::translate(
                  "ImportCommand", "nothing was imported, since another program is still writing the pack"),
              .file = packPath});
    const ReadPack target = orFail(readPackFile(packPath));
    if (!target.damage.isEmpty()) {
        for (const Problem& damage : target.damage)
            printError(damage.toString());
        fail(
            {.cause = QCoreApplication::translate(
                 "ImportCommand", "nothing was imported, since saving the pack would lose its damaged parts"),
             .file = packPath});
    }
    const Result<Fitted> fitted = fit(parsed, target.pack, choices);
    if (!fitted)
        fail(fitted.problem().inFile(path));
    const bool isDryRun = invocation.has(u"dry-run"_s);
    if (!isDryRun && !fitted->added.isEmpty())
        orFail(writeFile(packPath, writePack(fitted->pack)));
    for (const AssetId asset : fitted->added)
        printLine((isDryRun ? QCoreApplication::translate("ImportCommand", "Would add %1 '%2'.")
                            : QCoreApplication::translate("ImportCommand", "Added %1 '%2'."))
                      .arg(indexedName(asset), nameOf(fitted->pack, asset)));
    for (const QString& remark : fitted->remarks)
        printLine(remark);
    return ExitStatus::Done;
}

} // namespace brick::app
