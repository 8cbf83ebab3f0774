#pragma once

#include "support/result.h"

#include <QByteArray>

namespace brick {

/// Refuses a file of more than `limit` bytes without reading it all.
Result<QByteArray> readFile(const QString& path, qint64 limit);

/// Leaves the old file or the new one, whole, whatever goes wrong.
Result<> writeFile(const QString& path, QByteArrayView bytes);

/// As writeFile(), after making the folders on the way.
Result<> writeFileAndFolders(const QString& path, QByteArrayView bytes);

/// A text file's characters: UTF-8, or what its byte-order mark says.
QString decodeText(const QByteArray& bytes);

} // namespace brick
