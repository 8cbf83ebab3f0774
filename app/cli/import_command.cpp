#include "app/cli/asset_option.h"
#include "app/cli/commands.h"
#include "editor/formats/fit/fit.h"
#include "editor/formats/registry.h"
#include "editor/pack/pack_reader.h"
#include "editor/pack/pack_writer.h"
#include "support/files.h"

#include <QLockFile>
#include <QRegularExpression>

namespace brick::app {
namespace {

using namespace editor::formats;

/// The options, which are the import dialog's.
class ImportOptions {
    Q_DECLARE_TR_FUNCTIONS(ImportCommand)

public:
    explicit ImportOptions(Invocation& invocation) : invocation_(invocation) {
        invocation.addArgument(u"FILE"_qs, tr("A picture, palette, tune, map or pack."));
        invocation.addOption(u"into"_qs, tr("PACK"), tr("The .brick file to add to."));
        invocation.addFlag(u"dry-run"_qs, tr("Say what would be added, and change nothing."));
        invocation.addOption(u"name"_qs, tr("NAME"), tr("The name of the new asset."));
        invocation.addOption(u"as"_qs, tr("KIND"), tr("What a picture becomes: sprite, maze or palette."));
        invocation.addOption(u"role"_qs, tr("ROLE"),
                             tr("The sprite's part in the game, such as food or title."));
        invocation.addOption(u"shading"_qs, tr("HOW"), tr("One of threshold, dither and greys."));
        invocation.addOption(u"threshold"_qs, tr("LEVEL"), tr("Anything darker is ink; from 0 to 256."));
        invocation.addFlag(u"invert"_qs, tr("Swap ink and paper."));
        invocation.addOption(u"zoom"_qs, tr("N"), tr("How many pixels, across, are one dot."));
        invocation.addOption(u"frame-size"_qs, tr("WxH"), tr("Cut the picture into frames of this size."));
        invocation.addOption(u"fit"_qs, tr("HOW"), tr("For a picture that is too large: scale or crop."));
        invocation.addOption(u"offset"_qs, tr("X,Y"), tr("Where the corner of a map or picture goes."));
        invocation.addOption(u"layers"_qs, tr("LIST"), tr("The layers that are walls, by name or from 1."));
        invocation.addOption(u"ink"_qs, tr("COLOUR"), tr("A palette's ink, such as 43523d."));
        invocation.addOption(u"paper"_qs, tr("COLOUR"), tr("A palette's paper."));
        invocation.addOption(u"track"_qs, tr("LIST"), tr("The tracks or tunes to take, by name or from 1."));
        invocation.addOption(u"transpose"_qs, tr("N"), tr("Move a tune by this many semitones."));
        invocation.addOption(u"tempo"_qs, tr("N"), tr("Play a tune at this many beats a minute."));
        invocation.addOption(u"event"_qs, tr("EVENT"), tr("What plays the tune, such as eat or title."));
        invocation.addOption(u"assets"_qs, tr("LIST"), tr("What to take from a pack, as NAME or KIND:NAME."));
        invocation.parse();
    }

    /// Those that can be judged without the file.
    Choices choices() const {
        Choices choices{.threshold = number(u"threshold"_qs, 0, 256),
                        .invert = invocation_.has(u"invert"_qs),
                        .zoom = number(u"zoom"_qs, 1, 1000)};
        if (invocation_.has(u"name"_qs))
            choices.name = invocation_.text(u"name"_qs);
        if (const auto kind = choice(u"as"_qs, {u"maze"_qs, u"sprite"_qs, u"palette"_qs, u"tune"_qs}))
            choices.kind = AssetKind(int(AssetKind::Maze) + *kind);
        QStringList roles;
        for (const SpriteRole role : pictureRoles())
            roles += QLatin1String(infoOf(role).key);
        choices.role = pictureRoles()[choice(u"role"_qs, roles).value_or(0)];
        if (const auto shading = choice(u"shading"_qs, {u"threshold"_qs, u"dither"_qs, u"greys"_qs}))
            choices.shading = Shading(*shading);
        else if (choices.threshold)
            choices.shading = Shading::Threshold;
        if (const auto sizing = choice(u"fit"_qs, {u"scale"_qs, u"crop"_qs}))
            choices.sizing = Sizing(*sizing);
        if (const auto size = pair(u"frame-size"_qs, uR"(([1-9]\d{0,4})[x×,]([1-9]\d{0,4}))"_qs, u"8x8"_qs))
            choices.frameSize = QSize(size->x(), size->y());
        choices.offset = pair(u"offset"_qs, uR"((-?\d{1,5}), ?(-?\d{1,5}))"_qs, u"-3,0"_qs);
        choices.ink = colour(u"ink"_qs);
        choices.paper = colour(u"paper"_qs);
        choices.transpose = number(u"transpose"_qs, -60, 60);
        choices.tempo = number(u"tempo"_qs, limits::kSlowestTempo, limits::kFastestTempo);
        if (const auto event = choice(u"event"_qs, QStringList(kTuneEventKeys.begin(), kTuneEventKeys.end())))
            choices.events.set(TuneEvent(*event), true);
        return choices;
    }

    /// Those that name parts of the file.
    void pickParts(const Foreign& foreign, const QString& path, Choices& choices) const {
        if (const auto* map = std::get_if<TileMap>(&foreign.content))
            choices.layers = indices(u"layers"_qs, map->layers, path);
        if (const auto* book = std::get_if<Songbook>(&foreign.content))
            choices.songs = indices(u"track"_qs, book->songs, path);
        if (const auto* pack = std::get_if<editor::Pack>(&foreign.content);
            pack != nullptr && invocation_.has(u"assets"_qs)) {
            choices.assets.emplace();
            for (const QString& name : listOf(invocation_, u"assets"_qs))
                *choices.assets += assetNamed(*pack, name, path);
        }
    }

    /// An option that means nothing for such a file is a slip, which must not pass in silence.
    void checkUse(const Foreign& foreign) const {
        // Indexed like Content.
        const std::array<QString, std::variant_size_v<Content>> usable{
            u"role shading threshold zoom frame-size fit offset invert ink paper"_qs, u"invert ink paper"_qs,
            u"track transpose tempo event"_qs, u"layers offset"_qs, u"assets"_qs};
        for (const QString& options : usable)
            for (const QString& option : options.split(u' '))
                if (invocation_.has(option) && !usable[foreign.content.index()].split(u' ').contains(option))
                    wrongUsage(tr("--%1 does not apply to this format: %2.")
                                   .arg(option, formatWithKey(foreign.format)->name()));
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
        const QRgb rgb = matched(option, u"#?([0-9a-f]{6})"_qs, u"43523d"_qs).captured(1).toUInt(nullptr, 16);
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
    const QString packPath = invocation.required(u"into"_qs);
    Choices choices = options.choices();
    const Foreign foreign = orFail(readForeignFile(path));
    options.checkUse(foreign);
    options.pickParts(foreign, path, choices);

    // Two imports at once, as from make -j, must not lose each other's work. Where no lock can be made,
    // the pack cannot be written either.
    QLockFile lock(packPath + u".lock"_qs);
    lock.lock();
    const editor::ReadPack target = orFail(editor::readPackFile(packPath));
    if (!target.damage.isEmpty()) {
        for (const Problem& damage : target.damage)
            printError(damage.toString());
        fail(
            {.cause = QCoreApplication::translate(
                 "ImportCommand", "nothing was imported, since saving the pack would lose its damaged parts"),
             .file = packPath});
    }
    const Result<Fitted> fitted = fit(foreign, target.pack, choices);
    if (!fitted)
        fail(fitted.problem().inFile(path));
    const bool isDryRun = invocation.has(u"dry-run"_qs);
    if (!isDryRun && !fitted->added.isEmpty())
        orFail(writeFile(packPath, editor::writePack(fitted->pack)));
    for (const editor::AssetId asset : fitted->added)
        printLine(
            (isDryRun ? QCoreApplication::translate("ImportCommand", "Would add %1:%2 '%3'.")
                      : QCoreApplication::translate("ImportCommand", "Added %1:%2 '%3'."))
                .arg(kindKey(asset.kind), QString::number(asset.index), editor::nameOf(fitted->pack, asset)));
    for (const QString& remark : fitted->remarks)
        printLine(remark);
    return ExitStatus::Done;
}

} // namespace brick::app
