#pragma once

// The one list of formats. It tells files by content, and builds the filters of the file dialogs.

#include "editor/formats/foreign.h"
#include "pack/asset_id.h"
#include "support/result.h"

#include <span>

namespace brick::editor::formats {

class Source;

struct ExportOptions {
    /// Pixels to a dot or a cell, in a PNG.
    int scale = 1;
    /// One frame of a sprite; without it, all of them side by side.
    std::optional<int> frame;
};
inline constexpr int kLargestScale = 64;

struct Exported {
    QByteArray bytes;
    /// The `_mask` companion; empty if none is needed.
    QByteArray mask;
    /// What the format could not hold, as sentences.
    QStringList remarks;
};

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
    bool (*recognises)(Source&) = nullptr;
    Content (*read)(Source&) = nullptr;
    Writer<Maze> writeMaze = nullptr;
    Writer<SpriteArt> writeSprite = nullptr;
    Writer<Palette> writePalette = nullptr;
    Writer<Melody> writeTune = nullptr;
    bool hasMask = false;
    bool canScale = false;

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
Result<Foreign> readForeign(const QByteArray& bytes);
Result<Foreign> readAs(const Format& format, const QByteArray& bytes);
/// As readForeign(), with the file named in any problem, and its `_mask` companion applied.
Result<Foreign> readForeignFile(const QString& path);
/// For a picture from the clipboard.
Result<Foreign> readImage(const QImage& image);

/// "hero_mask.pbm" for "hero.pbm".
QString maskPathOf(const QString& path);

Result<Exported> exportAsset(const Pack& pack, AssetId asset, const Format& format,
                             const ExportOptions& options = {});

/// The files that saveExport() would replace or, in the case of a stale mask, remove.
QStringList filesInTheWay(const Format& format, const QString& path);
Result<> saveExport(const Exported& exported, const Format& format, const QString& path);

} // namespace brick::editor::formats
