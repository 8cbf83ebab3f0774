#pragma once

// The one list of formats. It tells files by content, and builds the filters of the file dialogs.

#include "editor/formats/common/exported.h"
#include "editor/formats/common/parsed_file.h"
#include "pack/asset_id.h"
#include "support/result.h"

#include <span>

namespace brick::editor::formats {

class InputFile;

template <class Content>
using Writer = Exported (*)(const Asset<Content>&, const ExportOptions&);

struct Format {
    /// For --format and for `inspect`.
    const char* key;
    /// Untranslated; see name().
    const char* title;
    /// With spaces between them, and the usual one first.
    const char* suffixes;
    /// What it is read as, unless the user chooses otherwise. Info stands for a whole pack.
    AssetKind kind;
    /// Both null for a format that is only written.
    bool (*recognises)(InputFile&) = nullptr;
    FileContent (*read)(InputFile&) = nullptr;
    Writer<Maze> writeMaze = nullptr;
    Writer<SpriteArt> writeSprite = nullptr;
    Writer<Palette> writePalette = nullptr;
    Writer<Melody> writeTune = nullptr;
    bool hasMask = false;
    bool canScale = false;
    bool hasFrameTimes = false;

    QString name() const;
    QStringList suffixList() const;
    /// Such as "PNG picture (*.png)".
    QString filter() const;
    bool writes(AssetKind asset) const;
};

std::span<const Format> allFormats();
/// Null if there is none.
const Format* formatWithKey(QStringView key);
/// The usual one first.
QList<const Format*> formatsFor(AssetKind asset);
/// The format that the suffix of `path` stands for, among those that can hold such an asset; or null.
const Format* formatFor(AssetKind asset, const QString& path);

/// For a dialog that opens files: everything, then each kind.
QStringList importFilters();

/// Tells the format by content.
Result<ParsedFile> parseBytes(const QByteArray& bytes);
Result<ParsedFile> parseAs(const Format& format, const QByteArray& bytes);
/// As parseBytes(), with the file named in any problem, and its `_mask` companion applied. With a
/// `packPath`, a companion outside that pack's folder counts as missing.
Result<ParsedFile> parseFile(const QString& path, const QString& packPath = {});
/// For a picture from the clipboard.
Result<ParsedFile> parseImage(const QImage& image);

/// "hero_mask.pbm" for "hero.pbm".
QString maskPathOf(const QString& path);

Result<Exported> exportAsset(const Pack& pack, AssetId asset, const Format& format,
                             const ExportOptions& options = {});

/// For a format with a mask, also replaces or removes the file at maskPathOf(path). Gives the remarks for the
/// user.
Result<QStringList> saveExport(const Exported& exported, const Format& format, const QString& path);

} // namespace brick::editor::formats
