// Parsing bytes, files and the clipboard's pictures through the registry.

#include "editor/formats/common/input_file.h"
#include "editor/formats/maps/map_formats.h"
#include "editor/formats/registry.h"
#include "pack/linked_path.h"
#include "support/files.h"
#include "support/literals.h"

#include <QDir>
#include <QFileInfo>

namespace brick::editor::formats {
namespace {

/// The other files that a file asks for.
struct Companions {
    QString packPath;
    QStringList& paths;

    /// Notes it, and gives it back if it is a plain file that may be read. Otherwise empty.
    QString admit(const QString& path) const {
        paths += path;
        return (packPath.isEmpty() || pathInPackFolder(packPath, path)) && QFileInfo(path).isFile()
                   ? path
                   : QString();
    }
};

ParsedFile parseWith(InputFile& input, const Format& format) {
    FileContent content = format.read(input);
    if (const std::optional<Problem>& problem = input.encodingProblem())
        input.remark(
            Formats::tr("Bytes that are not UTF-8 were left out of its names and comments, first at %1.")
                .arg(problem->place));
    return {std::move(content), QString::fromLatin1(format.key), input.title, input.remarks()};
}

/// A mask is black where the picture is opaque, as in X11.
Result<> applyMask(Drawing& drawing, const QString& path) {
    const Result<QByteArray> bytes = readFile(path, kMaxFileBytes);
    const Result<ParsedFile> read = bytes ? parseBytes(*bytes) : bytes.problem();
    if (!read)
        return read.problem().inFile(path);
    const auto* mask = std::get_if<Drawing>(&read->content);
    if (mask == nullptr || mask->firstImage.size() != drawing.firstImage.size())
        return Problem{.cause =
                           Formats::tr("a mask must be a picture of %1×%2, like the one that it belongs to")
                               .arg(drawing.firstImage.width())
                               .arg(drawing.firstImage.height()),
                       .file = path};
    if (drawing.frames.size() > 1 || (drawing.packed && drawing.packed->pictures.size() > 1))
        return Problem{.cause = Formats::tr("a mask cannot belong to a file of several pictures"),
                       .file = path};
    QImage image = std::exchange(drawing, {.hasExactInk = true}).firstImage;
    for (int y = 0; y < image.height(); ++y) {
        const uchar* lightness = mask->frames.first().constScanLine(y);
        auto* colours = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < image.width(); ++x)
            colours[x] = lightness[x] < 128 ? colours[x] : 0;
    }
    drawing.addFrame(std::move(image));
    return {};
}

/// Reads the files of the tilesets. One that cannot be read stays without a picture, which only a game's map
/// misses.
void loadTilesets(TileMap& map, const QDir& folder, const Companions& companions) {
    const auto bytesOf = [](const QString& path) {
        return path.isEmpty() ? QByteArray() : readFile(path, kMaxFileBytes).valueOr({});
    };
    for (Tileset& tileset : map.tilesets) {
        QDir ownFolder = folder;
        if (const QString path = folder.filePath(tileset.source); !tileset.source.isEmpty()) {
            try {
                InputFile input(bytesOf(companions.admit(path)));
                Tileset whole = isTmj(input) ? readTsj(input) : readTsx(input);
                whole.firstTile = tileset.firstTile;
                tileset = whole;
                ownFolder = QFileInfo(path).dir();
            } catch (const Failure&) {
                tileset.picture = tileset.source;
                continue;
            }
        }
        if (!tileset.picture.isEmpty())
            tileset.readPicture = [bytesOf, path = companions.admit(ownFolder.filePath(tileset.picture))] {
                const Result<ParsedFile> read = parseBytes(bytesOf(path));
                const auto* drawing = read ? std::get_if<Drawing>(&read->content) : nullptr;
                return drawing != nullptr ? std::optional(*drawing) : std::nullopt;
            };
    }
    for (TileMap& level : map.laterLevels)
        loadTilesets(level, folder, companions);
}

} // namespace

Result<ParsedFile> parseBytes(const QByteArray& bytes) {
    InputFile input(bytes);
    try {
        for (const Format& format : allFormats())
            if (format.read != nullptr && format.recognises(input))
                return parseWith(input, format);
        refuse(bytes.trimmed().isEmpty()
                   ? Formats::tr("the file is empty")
                   : Formats::tr("this is not a picture, palette, tune, maze or pack in a known format"));
    } catch (const Failure& failure) {
        // In text that cannot be read, the wrong encoding is the first thing to mend.
        return input.encodingProblem().value_or(failure.problem);
    }
}

Result<ParsedFile> parseAs(const Format& format, const QByteArray& bytes) try {
    InputFile input(bytes);
    if (format.read == nullptr || !format.recognises(input))
        return Problem{Formats::tr("the file is not in the format '%1'").arg(format.name())};
    return parseWith(input, format);
} catch (const Failure& failure) {
    return failure.problem;
}

Result<ParsedFile> parseFile(const QString& path, const QString& packPath) try {
    const Result<QByteArray> bytes = readFile(path, kMaxFileBytes);
    QStringList files{path};
    const auto admit = [&](const QString& other) { return Companions{packPath, files}.admit(other); };
    Result<ParsedFile> parsed = bytes ? parseBytes(withLdtkNeighbours(*bytes, path, admit)) : bytes.problem();
    if (!parsed)
        return parsed.problem().inFile(path);
    if (parsed->name.isEmpty())
        parsed->name = QFileInfo(path).completeBaseName();
    parsed->files = files;
    const Companions companions{packPath, parsed->files};
    if (auto* map = std::get_if<TileMap>(&parsed->content))
        loadTilesets(*map, QFileInfo(path).dir(), companions);
    if (!formatWithKey(parsed->format)->hasMask)
        return parsed;
    for (const QString& suffix : {QFileInfo(path).suffix(), u"pbm"_s}) {
        const QString maskPath = maskPathOf(path.chopped(QFileInfo(path).suffix().size()) + suffix);
        if (companions.admit(maskPath).isEmpty())
            continue;
        if (const Result<> applied = applyMask(std::get<Drawing>(parsed->content), maskPath); !applied)
            return applied.problem();
        parsed->remarks += Formats::tr("Transparency was taken from %1.").arg(QFileInfo(maskPath).fileName());
        break;
    }
    return parsed;
} catch (const Failure& failure) {
    return failure.problem.inFile(path);
}

Result<ParsedFile> parseImage(const QImage& image) try {
    checkPictureSize(image.width(), image.height());
    Drawing drawing;
    drawing.addFrame(image);
    return ParsedFile{drawing, u"png"_s};
} catch (const Failure& failure) {
    return failure.problem;
}

QString maskPathOf(const QString& path) {
    const qsizetype suffix = QFileInfo(path).suffix().size();
    return QString(path).insert(suffix == 0 ? path.size() : path.size() - suffix - 1, u"_mask");
}

} // namespace brick::editor::formats
