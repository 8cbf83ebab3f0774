#include "editor/formats/registry.h"

#include "editor/formats/maps/map_formats.h"
#include "editor/formats/palettes/palette_formats.h"
#include "editor/formats/pictures/picture_formats.h"
#include "editor/formats/tunes/tune_formats.h"
#include "pack/pack_format.h"
#include "pack/pack_reader.h"
#include "support/literals.h"

#include <QFileInfo>

namespace brick::editor::formats {
namespace {

bool isPack(InputFile& input) {
    return isTmj(input) && input.text().contains(u'"' + QString::fromLatin1(kPackFormatName) + u'"');
}

FileContent readWholePack(InputFile& input) {
    const Result<ReadPack> read = readPack(input.bytes());
    if (!read)
        fail(read.problem());
    for (const Problem& damage : read->damage)
        input.remark(Formats::tr("A damaged part was left out: %1.").arg(damage.toString()));
    return read->pack;
}

/// In the order in which they are tried: magic numbers, then text with a heading, then bare text.
constexpr auto kFormats = std::to_array<Format>({
    {.key = "png",
     .title = QT_TRANSLATE_NOOP("Formats", "PNG picture"),
     .suffixes = "png",
     .kind = AssetKind::Sprite,
     .recognises = isPng,
     .read = readPng,
     .writeMaze = writeMazePng,
     .writeSprite = writeSpritePng,
     .canScale = true},
    {"jpeg", QT_TRANSLATE_NOOP("Formats", "JPEG picture"), "jpg jpeg", AssetKind::Sprite, isJpeg, readJpeg},
    {"bmp", QT_TRANSLATE_NOOP("Formats", "BMP picture"), "bmp", AssetKind::Sprite, isBmp, readBmp},
    {.key = "gif",
     .title = QT_TRANSLATE_NOOP("Formats", "GIF animation"),
     .suffixes = "gif",
     .kind = AssetKind::Sprite,
     .recognises = isGif,
     .read = readGif,
     .writeSprite = writeGif,
     .canScale = true,
     .hasFrameTimes = true},
    {.key = "aseprite",
     .title = QT_TRANSLATE_NOOP("Formats", "Aseprite sprite"),
     .suffixes = "aseprite ase",
     .kind = AssetKind::Sprite,
     .recognises = isAseprite,
     .read = readAseprite,
     .writeSprite = writeAseprite,
     .hasFrameTimes = true},
    {.key = "pbm",
     .title = QT_TRANSLATE_NOOP("Formats", "Portable bitmap"),
     .suffixes = "pbm",
     .kind = AssetKind::Sprite,
     .recognises = isPbm,
     .read = readNetpbm,
     .writeSprite = writePbm,
     .hasMask = true},
    {.key = "pgm",
     .title = QT_TRANSLATE_NOOP("Formats", "Portable greymap"),
     .suffixes = "pgm",
     .kind = AssetKind::Sprite,
     .recognises = isPgm,
     .read = readNetpbm,
     .writeSprite = writePgm,
     .hasMask = true},
    {"ppm", QT_TRANSLATE_NOOP("Formats", "Portable pixmap"), "ppm pnm", AssetKind::Sprite, isNetpbm,
     readNetpbm},
    {.key = "midi",
     .title = QT_TRANSLATE_NOOP("Formats", "Standard MIDI file"),
     .suffixes = "mid midi kar rmi",
     .kind = AssetKind::Tune,
     .recognises = isMidi,
     .read = readMidi,
     .writeTune = writeMidi},
    {"adobe", QT_TRANSLATE_NOOP("Formats", "Adobe swatches"), "ase", AssetKind::Palette, isAdobePalette,
     readAdobePalette},
    {"riff", QT_TRANSLATE_NOOP("Formats", "Microsoft palette"), "pal", AssetKind::Palette, isRiffPalette,
     readRiffPalette},
    {"brick", QT_TRANSLATE_NOOP("Formats", "Brickphone pack"), "brick", AssetKind::Info, isPack,
     readWholePack},
    {.key = "tmx",
     .title = QT_TRANSLATE_NOOP("Formats", "Tiled map"),
     .suffixes = "tmx",
     .kind = AssetKind::Maze,
     .recognises = isTmx,
     .read = readTmx,
     .writeMaze = writeTmx},
    {.key = "xbm",
     .title = QT_TRANSLATE_NOOP("Formats", "X bitmap"),
     .suffixes = "xbm",
     .kind = AssetKind::Sprite,
     .recognises = isXbm,
     .read = readCArrays,
     .writeSprite = writeXbm,
     .hasMask = true},
    {.key = "gpl",
     .title = QT_TRANSLATE_NOOP("Formats", "GIMP palette"),
     .suffixes = "gpl",
     .kind = AssetKind::Palette,
     .recognises = isGimpPalette,
     .read = readGimpPalette,
     .writePalette = writeGimpPalette},
    {"jasc", QT_TRANSLATE_NOOP("Formats", "JASC palette"), "pal", AssetKind::Palette, isJascPalette,
     readJascPalette},
    {"flipper", QT_TRANSLATE_NOOP("Formats", "Flipper music"), "fmf", AssetKind::Tune, isFlipperMusic,
     readFlipperMusic},
    {.key = "rtttl",
     .title = QT_TRANSLATE_NOOP("Formats", "RTTTL ringtone"),
     .suffixes = "rtttl rtx txt",
     .kind = AssetKind::Tune,
     .recognises = isRtttl,
     .read = readRtttl,
     .writeTune = writeRtttl},
    {"ldtk", QT_TRANSLATE_NOOP("Formats", "LDtk project"), "ldtk ldtkl", AssetKind::Maze, isLdtk, readLdtk},
    {"table", QT_TRANSLATE_NOOP("Formats", "Maze as a table"), "csv tsv json", AssetKind::Maze, isTable,
     readTable},
    {"tmj", QT_TRANSLATE_NOOP("Formats", "Tiled JSON map"), "tmj json", AssetKind::Maze, isTmj, readTmj},
    {.key = "c",
     .title = QT_TRANSLATE_NOOP("Formats", "C array for an LCD"),
     .suffixes = "h c cpp ino",
     .kind = AssetKind::Sprite,
     .recognises = isCArray,
     .read = readCArrays,
     .writeSprite = writeCArray},
    {"paintnet", QT_TRANSLATE_NOOP("Formats", "Paint.NET palette"), "txt", AssetKind::Palette,
     isPaintNetPalette, readHexPalette},
    {.key = "hex",
     .title = QT_TRANSLATE_NOOP("Formats", "Lospec palette"),
     .suffixes = "hex",
     .kind = AssetKind::Palette,
     .recognises = isHexPalette,
     .read = readHexPalette,
     .writePalette = writeHexPalette},
    {"composer", QT_TRANSLATE_NOOP("Formats", "Nokia Composer text"), "txt", AssetKind::Tune, isComposer,
     readComposer},
    {.key = "text",
     .title = QT_TRANSLATE_NOOP("Formats", "Maze as text"),
     .suffixes = "txt",
     .kind = AssetKind::Maze,
     .recognises = isTextGrid,
     .read = readTextGrid,
     .writeMaze = writeMazeText},
    {.key = "wav",
     .title = QT_TRANSLATE_NOOP("Formats", "Sound of the buzzer"),
     .suffixes = "wav",
     .kind = AssetKind::Tune,
     .writeTune = writeWav},
});

QString filterOf(const QString& name, QStringList suffixes) {
    suffixes.removeDuplicates();
    return u"%1 (*.%2)"_s.arg(name, suffixes.join(u" *."));
}

} // namespace

QString Format::name() const {
    return Formats::tr(title);
}

QStringList Format::suffixList() const {
    return QString::fromLatin1(suffixes).split(u' ');
}

QString Format::filter() const {
    return filterOf(name(), suffixList());
}

bool Format::writes(AssetKind asset) const {
    return (asset == AssetKind::Maze && writeMaze != nullptr) ||
           (asset == AssetKind::Sprite && writeSprite != nullptr) ||
           (asset == AssetKind::Palette && writePalette != nullptr) ||
           (asset == AssetKind::Tune && writeTune != nullptr);
}

std::span<const Format> allFormats() {
    return kFormats;
}

const Format* formatWithKey(QStringView key) {
    const auto* found = std::ranges::find_if(kFormats, [&](const Format& format) {
        return key.compare(QLatin1String(format.key), Qt::CaseInsensitive) == 0;
    });
    return found == kFormats.end() ? nullptr : found;
}

QList<const Format*> formatsFor(AssetKind asset) {
    QList<const Format*> formats;
    for (const Format& format : kFormats)
        if (format.writes(asset))
            formats += &format;
    // Plain text, which is tried last, is what people most often want of a maze or a tune.
    std::stable_partition(formats.begin(), formats.end(),
                          [](const Format* format) { return format->suffixList().contains(u"txt"); });
    return formats;
}

const Format* formatFor(AssetKind asset, const QString& path) {
    for (const Format* format : formatsFor(asset))
        if (format->suffixList().contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
            return format;
    return nullptr;
}

QStringList importFilters() {
    const auto filter = [](const QString& name, std::optional<AssetKind> kind) {
        QStringList suffixes;
        for (const Format& format : kFormats)
            if (format.read != nullptr && format.kind == kind.value_or(format.kind))
                suffixes += format.suffixList();
        return filterOf(name, suffixes);
    };
    return {filter(Formats::tr("All known formats"), std::nullopt),
            filter(Formats::tr("Pictures"), AssetKind::Sprite),
            filter(Formats::tr("Palettes"), AssetKind::Palette),
            filter(Formats::tr("Tunes"), AssetKind::Tune),
            filter(Formats::tr("Mazes and maps"), AssetKind::Maze),
            filter(Formats::tr("Packs"), AssetKind::Info),
            Formats::tr("All files") + u" (*)"_s};
}

} // namespace brick::editor::formats
