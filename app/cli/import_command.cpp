#include "app/cli/asset_option.h"
#include "app/cli/commands.h"
#include "editor/formats/import_options.h"
#include "editor/formats/links.h"
#include "editor/formats/registry.h"
#include "pack/font_art.h"
#include "pack/pack_reader.h"
#include "pack/pack_writer.h"
#include "support/file_lock.h"
#include "support/files.h"
#include "support/literals.h"

namespace brick::app {
namespace {

using namespace editor::formats;

struct ImportCommand {
    Q_DECLARE_TR_FUNCTIONS(ImportCommand)

public:
    /// Declares the import dialog's choices, and gives their names.
    static QStringList addChoices(Invocation& invocation) {
        QStringList names;
        const auto flag = [&](const QString& name, const QString& description) {
            invocation.addFlag(name, description);
            names += name;
        };
        const auto option = [&](const QString& name, const QString& value, const QString& description) {
            invocation.addOption(name, value, description);
            names += name;
        };
        option(u"name"_s, tr("NAME"), tr("The name of the new asset."));
        option(u"as"_s, tr("KIND"),
               tr("What a picture becomes: sprite, font, maze or palette. Tiles become a maze or a map."));
        option(u"role"_s, tr("ROLE"), tr("The sprite's part in the game, such as food or title."));
        option(u"characters"_s, tr("TEXT"), tr("The characters of a font's glyphs, in reading order."));
        option(u"tag"_s, tr("TAG"), tr("Take the frames of one Aseprite tag, by name or from 1."));
        flag(u"no-times"_s, tr("Leave out the times of an animation's frames."));
        option(u"shading"_s, tr("HOW"), tr("One of threshold, dither and greys."));
        option(u"threshold"_s, tr("LEVEL"), tr("Anything darker is ink; from 0 to 256."));
        flag(u"invert"_s, tr("Swap ink and paper."));
        option(u"zoom"_s, tr("N"), tr("How many pixels, across, are one dot."));
        option(u"frame-size"_s, tr("WxH"), tr("Cut the picture into frames of this size."));
        option(u"spacing"_s, tr("N"), tr("The gap between the frames of a sheet, in dots."));
        option(u"margin"_s, tr("N"), tr("The border around the frames of a sheet, in dots."));
        option(u"bit-order"_s, tr("ORDER"), tr("For a C array: rows-msb, rows-lsb, pages-lsb or pages-msb."));
        option(u"fit"_s, tr("HOW"), tr("For a picture that is too large: scale or crop."));
        option(u"offset"_s, tr("X,Y"), tr("Where the corner of a map or picture goes."));
        option(u"layers"_s, tr("LIST"),
               tr("A map's layers that are walls, or Aseprite's layers to take; by name or from 1."));
        option(u"ink"_s, tr("COLOUR"), tr("A palette's ink, such as 43523d."));
        option(u"paper"_s, tr("COLOUR"), tr("A palette's paper."));
        option(u"track"_s, tr("LIST"), tr("The tracks or tunes to take, by name or from 1."));
        option(u"transpose"_s, tr("N"), tr("Move a tune by this many semitones."));
        option(u"tempo"_s, tr("N"), tr("Play a tune at this many beats a minute."));
        option(u"event"_s, tr("EVENT"), tr("What plays the tune, such as eat or title."));
        option(u"assets"_s, tr("LIST"), tr("What to take from a pack, as NAME or KIND:NAME."));
        return names;
    }

    /// An option that means nothing for such a file is a slip, which must not pass in silence.
    static void checkUse(const QStringList& given, const ParsedFile& parsed) {
        // Indexed like FileContent.
        const std::array<QString, std::variant_size_v<FileContent>> byContent{
            u"role characters shading threshold zoom frame-size spacing margin fit offset invert ink paper no-times"_s,
            u"invert ink paper"_s, u"track transpose tempo event"_s, u"layers offset"_s, u"assets"_s};
        QStringList usable = byContent[parsed.content.index()].split(u' ') << u"name"_s << u"as"_s;
        const auto* drawing = std::get_if<Drawing>(&parsed.content);
        if (drawing != nullptr && drawing->packed)
            usable += u"bit-order"_s;
        if (drawing != nullptr && drawing->readPart)
            usable << u"layers"_s << u"tag"_s;
        for (const QString& option : given)
            if (!usable.contains(option))
                wrongUsage(tr("--%1 does not apply to this format: %2.")
                               .arg(option, formatWithKey(parsed.format)->name()));
    }

    static void pickParts(const Invocation& invocation, const ImportOptions& options,
                          const ParsedFile& parsed, Choices& choices) try {
        options.pickParts(parsed, choices);
        if (const auto* pack = std::get_if<Pack>(&parsed.content);
            pack != nullptr && invocation.has(u"assets"_s)) {
            choices.assets.emplace();
            for (const QString& name : listOf(invocation, u"assets"_s))
                *choices.assets += assetNamed(*pack, name, parsed.files.first());
        }
    } catch (Failure& failure) {
        failure.problem.file = parsed.files.first();
        throw;
    }
};

ReadPack readUndamaged(const QString& packPath) {
    ReadPack target = orFail(readPackFile(packPath));
    if (!target.damage.isEmpty()) {
        for (const Problem& damage : target.damage)
            printError(damage.toString());
        fail({.cause = ImportCommand::tr(
                  "nothing was imported, since saving the pack would lose its damaged parts"),
              .file = packPath});
    }
    return target;
}

void printReport(const Fitted& fitted, bool isReplacement, bool isDryRun) {
    const QString done = isReplacement ? (isDryRun ? ImportCommand::tr("Would replace %1 '%2'.")
                                                   : ImportCommand::tr("Replaced %1 '%2'."))
                                       : (isDryRun ? ImportCommand::tr("Would add %1 '%2'.")
                                                   : ImportCommand::tr("Added %1 '%2'."));
    for (const AssetId asset : fitted.added)
        printLine(done.arg(indexedName(asset), nameOf(fitted.pack, asset)));
    if (!fitted.warning.isEmpty())
        printLine(fitted.warning);
    for (const QString& remark : fitted.remarks)
        printLine(remark);
}

} // namespace

ExitStatus importCommand(Invocation& invocation) {
    invocation.addArgument(u"FILE"_s, ImportCommand::tr("A picture, palette, tune, map or pack."));
    invocation.addOption(u"into"_s, ImportCommand::tr("PACK"),
                         ImportCommand::tr("The .brick file to add to."));
    invocation.addOption(u"replace"_s, ImportCommand::tr("ASSET"),
                         ImportCommand::tr("Replace this asset, which keeps its name and its uses."));
    invocation.addFlag(u"link"_s,
                       ImportCommand::tr("Have the editor import the file again whenever it changes."));
    invocation.addFlag(u"dry-run"_s, ImportCommand::tr("Say what would be added, and change nothing."));
    QStringList given = ImportCommand::addChoices(invocation);
    invocation.parse();
    given.removeIf([&](const QString& name) { return !invocation.has(name); });
    QStringList texts;
    for (const QString& name : std::as_const(given))
        texts += u"--"_s + name +
                 (name == u"invert" || name == u"no-times" ? QString() : u'=' + invocation.text(name));
    for (const QString& kept : {u"name"_s, u"role"_s, u"event"_s, u"as"_s})
        if (invocation.has(u"replace"_s) && given.contains(kept))
            wrongUsage(ImportCommand::tr("--%1 cannot go with --replace, since the asset stays what it is.")
                           .arg(kept));

    const ImportOptions options(texts);
    const QString path = invocation.arguments().first();
    const QString packPath = invocation.required(u"into"_s);
    Choices choices = options.choices();
    const ParsedFile parsed = orFail(parseFile(path));
    ImportCommand::checkUse(given, parsed);
    ImportCommand::pickParts(invocation, options, parsed, choices);

    // Two imports at once, as from make -j, must not lose each other's work.
    const FileLock lock(packPath);
    if (lock.hasTimedOut())
        fail({.cause =
                  ImportCommand::tr("nothing was imported, since another program is still writing the pack"),
              .file = packPath});
    const ReadPack target = readUndamaged(packPath);
    if (invocation.has(u"replace"_s))
        choices.replaces = assetNamed(target.pack, invocation.text(u"replace"_s), packPath);
    Result<Fitted> fitted = fit(parsed, target.pack, choices);
    if (!fitted)
        fail(fitted.problem().inFile(path));
    if (choices.characters && !isFont(fitted->choices.role))
        wrongUsage(ImportCommand::tr("--characters is for fonts: add --as font."));
    if (invocation.has(u"link"_s))
        addLinks(*fitted, orFail(linkTo(parsed, target.pack, packPath)), parsed, choices);
    const bool isDryRun = invocation.has(u"dry-run"_s);
    if (!isDryRun && !fitted->added.isEmpty())
        orFail(writeFile(packPath, writePack(fitted->pack)));
    printReport(*fitted, choices.replaces.has_value(), isDryRun);
    return ExitStatus::Done;
}

} // namespace brick::app
