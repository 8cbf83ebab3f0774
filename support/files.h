#pragma once

#include "support/result.h"

#include <QByteArray>

namespace brick {

/// Refuses a file of more than `limit` bytes without reading it all.
Result<QByteArray> readFile(const QString& path, qint64 limit);

/// The one way to write a file. After a failure or a crash a plain file is the old one or the new one, whole.
/// Links still lead to it, a pipe or a device is written to and not replaced, and "-" is standard output.
Result<> writeFile(const QString& path, QByteArrayView bytes);
/// As writeFile(), after making the folders on the way.
Result<> writeFileAndFolders(const QString& path, QByteArrayView bytes);

/// Whether writeFile() would destroy something, so that the user must be asked first.
bool holdsData(const QString& path);
bool isStandardOutput(const QString& path);
bool isNullDevice(const QString& path);
/// The absolute path with every symbolic link followed, even to a file that does not exist yet.
QString resolvedPath(const QString& path);
bool isSameFile(const QString& a, const QString& b);

/// A text file's characters: UTF-8, or what its byte-order mark says. Other bytes are an error.
Result<QString> decodeText(const QByteArray& bytes);

} // namespace brick
