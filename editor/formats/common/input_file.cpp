#include "editor/formats/common/input_file.h"

#include "support/files.h"
#include "support/literals.h"

#include <QLocale>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

namespace brick::editor::formats {

void refuse(const QString& cause, const QString& place) {
    fail({cause, place});
}

void refuseDamagedPicture(qsizetype offset) {
    refuse(Formats::tr("the picture is damaged or cut short"), placeOfByte(offset));
}

void checkLimit(qint64 count, qint64 limit, const QString& what) {
    if (count > limit)
        refuse(Formats::tr("this is past the limit of %1 %2").arg(QLocale().toString(limit), what));
}

void checkPictureSize(qint64 width, qint64 height, qint64 frames) {
    if (width <= 0 || height <= 0 || frames <= 0)
        refuse(Formats::tr("the picture is empty"));
    checkLimit(std::max(width, height), kMaxSide, Formats::tr("pixels a side"));
    checkLimit(width * height, kMaxFramePixels, Formats::tr("pixels a frame"));
    checkLimit(frames, kMaxFileFrames, Formats::tr("frames"));
    checkLimit(width * height * frames, kMaxPixels, Formats::tr("pixels in all"));
}

QString placeOfLine(qsizetype line) {
    return Formats::tr("line %1").arg(line + 1);
}

QString placeOfByte(qsizetype offset) {
    return Formats::tr("byte %1").arg(offset);
}

QString placeInText(QStringView text, qsizetype offset) {
    const QStringView before = text.left(offset);
    return Formats::tr("line %1, column %2")
        .arg(before.count(u'\n') + 1)
        .arg(before.size() - before.lastIndexOf(u'\n'));
}

QString excerpt(QStringView text) {
    constexpr int kLongest = 30;
    const QString start = text.trimmed().left(kLongest).toString().simplified();
    return text.trimmed().size() > kLongest ? start + u'…' : start;
}

const QString& InputFile::text() {
    if (!text_) {
        checkLimit(bytes_.size(), kMaxTextBytes, Formats::tr("bytes of text"));
        const Result<QString> decoded = decodeText(bytes_);
        QString text = decoded ? *decoded : QString::fromUtf8(bytes_);
        // Old editors and phones end a file with these.
        while (text.endsWith(u'\0') || text.endsWith(u'\x1a'))
            text.chop(1);
        if (text.contains(u'\0'))
            text.clear();
        else if (!decoded)
            encodingProblem_ = decoded.problem();
        text.replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n').replace(QChar::Nbsp, u' ');
        checkLimit(text.count(u'\n'), kMaxLines, Formats::tr("lines"));
        text_ = text;
    }
    return *text_;
}

void InputFile::remark(const QString& sentence) {
    constexpr int kMostRemarks = 20;
    if (remarks_.size() <= kMostRemarks && !remarks_.contains(sentence))
        remarks_ +=
            remarks_.size() < kMostRemarks ? sentence : Formats::tr("There is more of the same kind.");
}

QByteArrayView ByteCursor::take(qint64 count) {
    if (count < 0 || count > left())
        refuse(Formats::tr("the data ends too early"), place());
    const QByteArrayView taken = bytes_.first(count);
    bytes_ = bytes_.sliced(count);
    offset_ += count;
    return taken;
}

ByteCursor ByteCursor::part(qint64 count) {
    const qsizetype origin = offset_;
    return ByteCursor(take(count), origin);
}

quint32 ByteCursor::littleEndian(int size) {
    quint32 value = 0;
    for (int index = 0; index < size; ++index)
        value |= quint32(byte()) << 8 * index;
    return value;
}

quint32 ByteCursor::bigEndian(int size) {
    quint32 value = 0;
    for (int index = 0; index < size; ++index)
        value = value << 8 | byte();
    return value;
}

QByteArray decompress(QByteArrayView packed, Compression method, qsizetype size, const QString& place) {
    QByteArray bytes(size, Qt::Uninitialized);
    bool isWhole = false;
    if (method == Compression::Zstandard) {
        isWhole = ZSTD_decompress(bytes.data(), size, packed.data(), packed.size()) == std::size_t(size);
    } else {
        constexpr int kEitherHeader = 32;
        z_stream stream{.next_in = reinterpret_cast<const Bytef*>(packed.data()),
                        .avail_in = uInt(packed.size()),
                        .next_out = reinterpret_cast<Bytef*>(bytes.data()),
                        .avail_out = uInt(size)};
        const int status =
            inflateInit2(&stream, MAX_WBITS + kEitherHeader) == Z_OK ? inflate(&stream, Z_FINISH) : Z_ERRNO;
        // Some writers leave off the checksum.
        isWhole = stream.avail_out == 0 &&
                  (status == Z_STREAM_END || (status == Z_BUF_ERROR && stream.avail_in == 0));
        inflateEnd(&stream);
    }
    if (!isWhole)
        refuse(Formats::tr("the compressed data is damaged, or not of the stated size"), place);
    return bytes;
}

} // namespace brick::editor::formats
