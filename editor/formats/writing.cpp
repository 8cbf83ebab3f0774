// Exporting assets through the registry.

#include "editor/formats/common/input_file.h"
#include "editor/formats/registry.h"
#include "support/files.h"

#include <QFileInfo>

namespace brick::editor::formats {

Result<Exported> exportAsset(const Pack& pack, AssetId asset, const Format& format,
                             const ExportOptions& options) try {
    if (!format.writes(asset.kind))
        return Problem{Formats::tr("the format '%1' cannot hold this kind of asset").arg(format.name())};
    switch (asset.kind) {
    case AssetKind::Maze:
        return format.writeMaze(pack.mazes[asset.index], options);
    case AssetKind::Sprite: {
        Exported exported = format.writeSprite(pack.sprites[asset.index], options);
        if (!format.hasFrameTimes && !options.frame &&
            !pack.sprites[asset.index].content.frameTimes.isEmpty())
            exported.remarks +=
                Formats::tr("The frame times were left out. A GIF or an Aseprite file holds them.");
        return exported;
    }
    case AssetKind::Palette:
        return format.writePalette(pack.palettes[asset.index], options);
    default:
        return format.writeTune(pack.tunes[asset.index], options);
    }
} catch (const Failure& failure) {
    return Problem{failure.problem.cause, nameOf(pack, asset)};
}

Result<QStringList> saveExport(const Exported& exported, const Format& format, const QString& path) {
    if (const Result<> written = writeFile(path, exported.bytes); !written)
        return written.problem();
    // A pipe or a device has no place beside it for a mask.
    const bool isPlainFile = holdsData(path);
    const QString maskPath = maskPathOf(path);
    QStringList remarks = exported.remarks;
    if (exported.mask.isEmpty()) {
        // An old mask would cut holes in the new picture.
        if (QFile stale(maskPath);
            format.hasMask && isPlainFile && QFileInfo(maskPath).isFile() && !stale.remove())
            return Problem{.cause = stale.errorString(), .file = maskPath};
    } else if (!isPlainFile) {
        remarks += Formats::tr("Transparency was left out, since it needs a second file. A PNG holds it.");
    } else if (const Result<> written = writeFile(maskPath, exported.mask)) {
        remarks += Formats::tr("Transparency was written to %1.").arg(QFileInfo(maskPath).fileName());
    } else {
        return written.problem();
    }
    return remarks;
}

} // namespace brick::editor::formats
