#include "app/cli/asset_option.h"
#include "app/cli/commands.h"
#include "app/cli/game_options.h"
#include "editor/formats/registry.h"
#include "pack/compile_pack.h"
#include "pack/pack_reader.h"
#include "support/files.h"
#include "support/literals.h"

namespace brick::app {
namespace {

using namespace editor::formats;

struct ExportCommand {
    Q_DECLARE_TR_FUNCTIONS(ExportCommand)
};

const Format& chosenFormat(const Invocation& invocation, AssetKind kind, const QString& path) {
    const QList<const Format*> formats = formatsFor(kind);
    if (formats.isEmpty())
        fail({ExportCommand::tr("Only mazes, sprites, palettes and tunes can be exported. Import the others "
                                "from the pack itself.")});
    QStringList keys;
    QStringList suffixes;
    for (const Format* format : formats) {
        keys += QLatin1String(format->key);
        suffixes += u'.' + format->suffixList().first();
    }
    if (invocation.has(u"format"_s))
        return *formats[invocation.choice(u"format"_s, keys)];
    const Format* format = formatFor(kind, path);
    if (format == nullptr)
        wrongUsage(ExportCommand::tr("End the file's name with one of %1, or give --format.")
                       .arg(suffixes.join(u", ")));
    return *format;
}

} // namespace

ExitStatus exportCommand(Invocation& invocation) {
    invocation.addArgument(u"ASSET"_s,
                           ExportCommand::tr("NAME, KIND:NAME or KIND:INDEX, such as Title or maze:3."));
    invocation.addArgument(
        u"FILE"_s,
        ExportCommand::tr("The file to write, or - for standard output. Its suffix gives the format."));
    invocation.addOption(
        u"pack"_s, ExportCommand::tr("PACK"),
        ExportCommand::tr("The pack that holds the asset. The default is the built-in one."));
    invocation.addOption(u"format"_s, ExportCommand::tr("FORMAT"),
                         ExportCommand::tr("The format, whatever the suffix."));
    invocation.addOption(u"scale"_s, ExportCommand::tr("N"),
                         ExportCommand::tr("Pixels to a dot or a cell, in a PNG or a GIF."), u"1"_s);
    invocation.addOption(u"frame"_s, ExportCommand::tr("N"),
                         ExportCommand::tr("One frame, from 1, and not the whole strip."));
    invocation.addForceFlag();
    invocation.parse();

    ExportOptions options{.scale = int(invocation.number(u"scale"_s, 1, kLargestScale))};
    if (invocation.has(u"frame"_s))
        options.frame = int(invocation.number(u"frame"_s, 1, kMaxFrames)) - 1;
    const QString packPath = invocation.text(u"pack"_s);
    const ReadPack read =
        invocation.has(u"pack"_s) ? orFail(readPackFile(packPath)) : ReadPack{builtinPack()};
    for (const Problem& damage : read.damage)
        printError(damage.toString());
    const AssetId asset = assetNamed(read.pack, invocation.arguments().first(), packPath);
    const QString path = invocation.arguments().last();
    const Format& format = chosenFormat(invocation, asset.kind, path);
    if (options.scale != 1 && !format.canScale)
        wrongUsage(ExportCommand::tr("--scale is for PNG and GIF alone."));

    const Exported exported = orFail(exportAsset(read.pack, asset, format, options));
    invocation.output(path);
    if (format.hasMask && !isStandardOutput(path))
        invocation.output(maskPathOf(path));
    for (const QString& remark : orFail(saveExport(exported, format, path)))
        printLine(remark);
    return ExitStatus::Done;
}

} // namespace brick::app
