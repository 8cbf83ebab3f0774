#include "support/files.h"

#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>
#include <QLocale>
#include <QSaveFile>
#include <QTextStream>

#include <filesystem>

namespace brick {

Result<QByteArray> readFile(const QString& path, qint64 limit) {
    if (QFileInfo(path).isDir())
        return Problem{.cause = QCoreApplication::translate("Files", "this is a folder, not a file"),
                       .file = path};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Problem{.cause = file.errorString(), .file = path};

    // In pieces, since a pipe or a device does not know its size.
    constexpr qint64 kPiece = 1 << 20;
    QByteArray bytes;
    while (file.size() <= limit && bytes.size() <= limit) {
        const QByteArray piece = file.read(kPiece);
        if (file.error() != QFile::NoError)
            return Problem{.cause = file.errorString(), .file = path};
        if (piece.isEmpty())
            return bytes;
        bytes += piece;
    }
    return Problem{.cause = QCoreApplication::translate("Files", "the file is larger than the limit of %1")
                                .arg(QLocale().formattedDataSize(limit, 0)),
                   .file = path};
}

Result<> writeFile(const QString& path, QByteArrayView bytes) {
    QSaveFile file(path);
    // On a full disk commit() alone reports success and leaves a truncated file.
    if (file.open(QIODevice::WriteOnly) && file.write(bytes.data(), bytes.size()) == bytes.size() &&
        file.flush() && file.commit())
        return {};
    return Problem{.cause = file.errorString(), .file = path};
}

Result<> writeFileAndFolders(const QString& path, QByteArrayView bytes) {
    // QDir::mkpath() does not say why it failed.
    std::error_code error;
    std::filesystem::create_directories(QFileInfo(path).filesystemAbsolutePath(), error);
    if (error)
        return Problem{.cause = QString::fromLocal8Bit(error.message().c_str()), .file = path};
    return writeFile(path, bytes);
}

QString decodeText(const QByteArray& bytes) {
    return QTextStream(bytes).readAll();
}

} // namespace brick
