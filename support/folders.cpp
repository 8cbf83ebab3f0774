#include "support/folders.h"

#include "support/literals.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace brick {
namespace {

/// Qt reads the variable only on Linux. On Windows it is the way to keep everything on a USB stick.
QString userFolder(const char* variable, QStandardPaths::StandardLocation location) {
    const QString chosen = QDir::fromNativeSeparators(qEnvironmentVariable(variable));
    return (QDir::isAbsolutePath(chosen) ? chosen : QStandardPaths::writableLocation(location)) +
           u"/brickphone"_s;
}

} // namespace

QString bundledPath(const QString& installed, const QString& built) {
    const QDir program(QCoreApplication::applicationDirPath());
    // In the zip for Windows, installed, in the build tree, and from a test.
    for (const QString& path : {installed, u"../"_s + installed, u"../"_s + built, u"../../"_s + built})
        if (program.exists(path))
            return QDir::cleanPath(program.filePath(path));
    return {};
}

QString bundledFirmwarePath(const QString& name) {
    return bundledPath(u"share/brickphone/firmware/"_s + name, u"firmware/"_s + name);
}

QString simulatorPath(const QString& name) {
    return bundledPath(u"lib/brickphone/"_s + name, name);
}

QString dataFolder() {
    return userFolder("XDG_DATA_HOME", QStandardPaths::GenericDataLocation);
}

QString configFolder() {
    return userFolder("XDG_CONFIG_HOME", QStandardPaths::GenericConfigLocation);
}

} // namespace brick
