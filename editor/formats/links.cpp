#include "editor/formats/links.h"

#include "editor/formats/common/input_file.h"
#include "editor/formats/import_options.h"
#include "editor/formats/registry.h"
#include "pack/linked_path.h"
#include "support/files.h"

#include <QCryptographicHash>
#include <QDir>

namespace brick::editor::formats {
namespace {

/// Of those that lie in the pack's folder.
QString hashOfFiles(QStringList files, const QString& packPath) {
    constexpr int kHashBytes = 8;
    QCryptographicHash hash(QCryptographicHash::Sha256);
    files.removeDuplicates();
    for (const QString& file : std::as_const(files))
        if (const auto path = pathInPackFolder(packPath, QFileInfo(file).absoluteFilePath());
            path && QFileInfo(*path).isFile())
            hash.addData(readFile(*path, kMaxFileBytes).valueOr({}));
    return QString::fromLatin1(hash.result().first(kHashBytes).toHex());
}

} // namespace

Result<Link> linkTo(const ParsedFile& parsed, const Pack& pack, const QString& packPath) {
    if (parsed.files.isEmpty() || std::holds_alternative<Pack>(parsed.content))
        return Problem{Formats::tr("only a file with a picture, palette, tune or map can be linked")};
    if (packPath.isEmpty())
        return Problem{Formats::tr("save the pack first, in the file's folder or one above it")};
    // Only a game's maps use tilesets.
    const bool usesAll = isGame(pack) || !std::holds_alternative<TileMap>(parsed.content);
    for (const QString& file : usesAll ? parsed.files : parsed.files.first(1))
        if (const auto path = pathInPackFolder(packPath, QFileInfo(file).absoluteFilePath()); !path)
            return path.problem();
    const QDir folder(resolvedPath(QFileInfo(packPath).absolutePath()));
    return Link{.file = folder.relativeFilePath(resolvedPath(parsed.files.first())),
                .hash = hashOfFiles(parsed.files, packPath)};
}

void addLinks(Fitted& fitted, const Link& link, const ParsedFile& parsed, const Choices& choices) {
    // What was guessed about the picture's scale and layout, or about the melody, must not be guessed
    // otherwise after an edit.
    const Choices& made = fitted.choices;
    Choices kept = choices;
    kept.zoom = made.zoom;
    kept.characters = made.characters;
    kept.bitOrder = made.bitOrder;
    if (!fitted.cuts.isEmpty())
        kept.frameSize = made.frameSize;
    if (kept.threshold)
        kept.shading = made.shading;
    const auto* songList = std::get_if<SongList>(&parsed.content);
    for (qsizetype index = 0; index < (songList != nullptr ? fitted.added.size() : 1); ++index) {
        if (songList != nullptr && songList->songs.size() > 1)
            kept.songs = made.songs.value_or(QList<int>()).mid(index, 1);
        EditorData data = editorDataOf(fitted.pack, fitted.added[index]);
        data.link = {link.file, ImportOptions::of(kept, parsed), link.hash};
        setEditorData(fitted.pack, fitted.added[index], data);
    }
}

Result<LinkedFile> readLinkedFile(const QString& packPath, const QString& file) {
    const auto path = pathInPackFolder(packPath, file);
    if (!path)
        return path.problem();
    if (!QFileInfo(*path).isFile())
        return Problem{.cause = Formats::tr("there is no such file"), .file = file};
    const Result<ParsedFile> parsed = parseFile(*path, packPath);
    if (!parsed)
        return parsed.problem().inFile(file);
    // Another level would move up into the place of a missing one.
    for (const QString& level : parsed->files)
        if (level.endsWith(u".ldtkl") && !(pathInPackFolder(packPath, level) && QFileInfo(level).isFile()))
            return Problem{.cause = Formats::tr("there is no such file"),
                           .file = QFileInfo(level).fileName()};
    return LinkedFile{*parsed, hashOfFiles(parsed->files, packPath)};
}

Result<Fitted> reimport(const LinkedFile& file, const Pack& pack, AssetId asset) try {
    const Link link = editorDataOf(pack, asset).link;
    const ImportOptions options(link.options);
    Choices choices = options.choices();
    options.pickParts(file.parsed, choices);
    choices.replaces = asset;
    Fitted fitted = orFail(fit(file.parsed, pack, choices));
    setEditorData(fitted.pack, asset,
                  {{link.file, link.options, file.hash}, editorDataOf(fitted.pack, asset).swatches});
    return fitted;
} catch (const Failure& failure) {
    return failure.problem.inFile(editorDataOf(pack, asset).link.file);
}

} // namespace brick::editor::formats
