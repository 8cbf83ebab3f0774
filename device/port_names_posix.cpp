#include "device/port_names.h"
#include "support/files.h"

#include <QFileInfo>

#include <filesystem>

namespace brick {

QString absolutePort(const QString& path) {
    return QFileInfo(path).absoluteFilePath();
}

QString resolvedPort(const QString& path) {
    return resolvedPath(path);
}

bool portExists(const QString& path) {
    return QFileInfo::exists(path);
}

bool isSerialPort(const QString& path) {
    std::error_code error;
    return std::filesystem::is_character_file(QFileInfo(path).filesystemFilePath(), error);
}

bool mayUsePort(const QString& path) {
    const QFileInfo file(path);
    return file.isReadable() && file.isWritable();
}

} // namespace brick
