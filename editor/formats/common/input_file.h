#pragma once

// What the readers share. A reader gives up with refuse(), whose Failure the registry turns into a Result.

#include "editor/formats/common/file_limits.h"
#include "support/result.h"

#include <QCoreApplication>
#include <QSize>
#include <QStringList>

namespace brick::editor::formats {

struct Formats {
    Q_DECLARE_TR_FUNCTIONS(Formats)
};

[[noreturn]] void refuse(const QString& cause, const QString& place = {});
[[noreturn]] void refuseDamagedPicture(qsizetype offset);

/// `what` is a plural noun, such as "frames".
void checkLimit(qint64 count, qint64 limit, const QString& what);
void checkPictureSize(qint64 width, qint64 height, qint64 frames = 1);

/// Both count from 0.
QString placeOfLine(qsizetype line);
QString placeOfByte(qsizetype offset);
QString placeInText(QStringView text, qsizetype offset);

/// A piece of the file, short enough for a message.
QString excerpt(QStringView text);

/// A file that is being read.
class InputFile {
public:
    explicit InputFile(QByteArray bytes) : bytes_(std::move(bytes)) {}

    const QByteArray& bytes() const { return bytes_; }
    /// Every line ends in a line feed alone. Empty if the file is not text. A byte that is not UTF-8 becomes
    /// U+FFFD, since it may lie in a comment or a name; no other encoding is guessed.
    const QString& text();
    /// Set by text() if it met such a byte.
    const std::optional<Problem>& encodingProblem() const { return encodingProblem_; }
    QList<QStringView> lines() { return QStringView(text()).split(u'\n'); }

    /// Notes a loss or a guess, once however often it happens.
    void remark(const QString& sentence);
    const QStringList& remarks() const { return remarks_; }

    /// The name that the file gives itself.
    QString title;

private:
    QByteArray bytes_;
    std::optional<QString> text_;
    std::optional<Problem> encodingProblem_;
    QStringList remarks_;
};

/// Reads numbers from a part of a binary file, and refuses the file rather than pass that part's end.
class ByteCursor {
public:
    explicit ByteCursor(QByteArrayView bytes, qsizetype origin = 0) : bytes_(bytes), offset_(origin) {}

    qsizetype left() const { return bytes_.size(); }
    QString place() const { return placeOfByte(offset_); }
    QByteArrayView rest() const { return bytes_; }

    QByteArrayView take(qint64 count);
    ByteCursor part(qint64 count);
    quint8 byte() { return quint8(take(1).front()); }
    quint32 littleEndian(int size);
    quint32 bigEndian(int size);

private:
    QByteArrayView bytes_;
    qsizetype offset_;
};

enum class Compression { Deflate, Zstandard };

/// Exactly `size` bytes, whatever the stream claims. Deflate may have a zlib or a gzip header.
QByteArray decompress(QByteArrayView packed, Compression method, qsizetype size, const QString& place);

} // namespace brick::editor::formats
