#include "support/files.h"

#include "support/literals.h"
#include "support/system.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QLocale>
#include <QSaveFile>
#include <QStringDecoder>
#include <QTemporaryFile>

#include <filesystem>

namespace brick {
namespace {

/// A pipe, a device, or a file that the program was given already open.
bool isStream(const QString& path) {
    const QFileInfo file(path);
    return isStandardOutput(path) || path == u"/dev/stderr" || isNullDevice(path) ||
           file.dir().canonicalPath().startsWith(u"/proc/") ||
           (file.exists() && !file.isFile() && !file.isDir());
}

/// On a full disk only the flush fails.
bool writeAll(QFileDevice& file, QByteArrayView bytes) {
    return file.write(bytes.data(), bytes.size()) == bytes.size() && file.flush();
}

Result<> writeStream(const QString& path, QByteArrayView bytes) {
    QFile file(path);
    // Appending keeps what a shell's >> has put there.
    const bool isOpen = isStandardOutput(path)
                            ? file.open(stdout, QIODevice::WriteOnly)
                            : file.open(QFileInfo(path).isFile() ? QIODevice::Append : QIODevice::WriteOnly);
    if (isOpen && writeAll(file, bytes))
        return {};
    return Problem{.cause = file.errorString(), .file = path};
}

Result<> replace(const QString& path, QByteArrayView bytes) {
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && writeAll(file, bytes) && file.commit())
        return {};
    return Problem{.cause = file.errorString(), .file = path};
}

bool hasHardLinks(const QString& path) {
    std::error_code error;
    const QFileInfo file(path);
    return file.isFile() && std::filesystem::hard_link_count(file.filesystemFilePath(), error) > 1 && !error;
}

/// Replacing would part the file from its other names. Writing in place is not atomic, so a whole copy is
/// made first, and stays if the write does not finish.
Result<> overwrite(const QString& path, QByteArrayView bytes) {
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite))
        return Problem{.cause = file.errorString(), .file = path};
    QTemporaryFile copy(resolvedPath(path) + u".XXXXXX"_s);
    if (!copy.open() || !writeAll(copy, bytes))
        return Problem{.cause = copy.errorString(), .file = path};
    if (writeAll(file, bytes) && file.resize(bytes.size()))
        return {};
    copy.setAutoRemove(false);
    return Problem{.cause = QCoreApplication::translate("Files", "%1; the new content is in %2")
                                .arg(file.errorString(), copy.fileName()),
                   .file = path};
}

} // namespace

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
    if (isStream(path))
        return writeStream(path, bytes);
    return hasHardLinks(path) ? overwrite(path, bytes) : replace(path, bytes);
}

Result<> writeFileAndFolders(const QString& path, QByteArrayView bytes) {
    // QDir::mkpath() does not say why it failed.
    std::error_code error;
    std::filesystem::create_directories(QFileInfo(path).filesystemAbsolutePath(), error);
    if (error)
        return Problem{.cause = QString::fromLocal8Bit(error.message().c_str()), .file = path};
    return writeFile(path, bytes);
}

bool holdsData(const QString& path) {
    return !isStream(path) && QFileInfo(path).isFile() && QFileInfo(path).size() > 0;
}

bool isStandardOutput(const QString& path) {
    return path == u"-" || path == u"/dev/stdout" || path == u"/dev/fd/1" || path == u"/proc/self/fd/1";
}

bool isNullDevice(const QString& path) {
    return kIsWindows ? path.compare(u"NUL", Qt::CaseInsensitive) == 0 : path == u"/dev/null";
}

QString resolvedPath(const QString& path) {
    constexpr int kMostLinks = 40;
    QFileInfo file(path);
    for (int links = 0; links < kMostLinks && file.isSymbolicLink() && !file.exists(); ++links)
        file.setFile(file.symLinkTarget());
    std::error_code error;
    const auto resolved = std::filesystem::weakly_canonical(file.filesystemAbsoluteFilePath(), error);
    return (error ? file : QFileInfo(resolved)).absoluteFilePath();
}

bool isSameFile(const QString& a, const QString& b) {
    std::error_code error;
    return (isStandardOutput(a) && isStandardOutput(b)) ||
           resolvedPath(a).compare(resolvedPath(b), kIsWindows ? Qt::CaseInsensitive : Qt::CaseSensitive) ==
               0 ||
           std::filesystem::equivalent(QFileInfo(a).filesystemFilePath(), QFileInfo(b).filesystemFilePath(),
                                       error);
}

Result<QString> decodeText(const QByteArray& bytes) {
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    const QString text = decoder(bytes);
    if (!decoder.hasError())
        return text;
    const qsizetype line = QStringView(text).left(text.indexOf(QChar::ReplacementCharacter)).count(u'\n') + 1;
    return Problem{QCoreApplication::translate("Files", "the text is not UTF-8; save it again as UTF-8"),
                   QCoreApplication::translate("Files", "line %1").arg(line)};
}

} // namespace brick
