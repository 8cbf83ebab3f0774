// The registry's ways out.

#include "editor/formats/registry.h"
#include "editor/formats/source.h"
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
    case AssetKind::Sprite:
        return format.writeSprite(pack.sprites[asset.index], options);
    case AssetKind::Palette:
        return format.writePalette(pack.palettes[asset.index], options);
    default:
        return format.writeTune(pack.tunes[asset.index], options);
    }
} catch (const Problem& problem) {
    return Problem{problem.cause, nameOf(pack, asset)};
}

QStringList filesInTheWay(const Format& format, const QString& path) {
    QStringList paths{path};
    if (format.hasMask)
        paths += maskPathOf(path);
    paths.removeIf([](const QString& file) { return QFileInfo(file).size() == 0; });
    return paths;
}

Result<> saveExport(const Exported& exported, const Format& format, const QString& path) {
    if (Result<> written = writeFile(path, exported.bytes); !written || !format.hasMask)
        return written;
    if (!exported.mask.isEmpty())
        return writeFile(maskPathOf(path), exported.mask);
    // It would cut holes in the new picture.
    if (QFile stale(maskPathOf(path)); stale.exists() && !stale.remove())
        return Problem{.cause = stale.errorString(), .file = stale.fileName()};
    return {};
}

} // namespace brick::editor::formats
