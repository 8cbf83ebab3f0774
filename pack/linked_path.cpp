#include "pack/linked_path.h"

#include "support/files.h"

#include <QCoreApplication>
#include <QDir>

namespace brick {

Result<QString> pathInPackFolder(const QString& packPath, const QString& file) {
    const QDir folder(resolvedPath(QFileInfo(packPath).absolutePath()));
    const QString path = resolvedPath(folder.filePath(file));
    const QString within = folder.relativeFilePath(path);
    if (packPath.isEmpty() || (within + u'/').startsWith(u"../") || QDir::isAbsolutePath(within))
        return Problem{.cause = QCoreApplication::translate(
                           "GameAssets", "a linked file must be in or below the pack's folder"),
                       .file = file};
    return path;
}

} // namespace brick
