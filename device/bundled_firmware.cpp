#include "device/bundled_firmware.h"

#include <QCoreApplication>
#include <QDir>

namespace brick {

QString bundledFirmwarePath(const QString& name) {
    const QDir program(QCoreApplication::applicationDirPath());
    // Installed, in the build tree, and from a test.
    for (const char* folder : {"../share/brickphone/firmware/", "../firmware/", "../../firmware/"})
        if (const QString path = QLatin1String(folder) + name; program.exists(path))
            return QDir::cleanPath(program.filePath(path));
    return {};
}

} // namespace brick
