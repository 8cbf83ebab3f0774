#include "web/publisher/packing.h"

#include "core/engine/bytes.h"
#include "core/engine/crc32.h"
#include "support/bytes.h"

#include <QtEndian>

#include <array>

namespace brick::web {
namespace {

QByteArray littleEndian(auto... values) {
    std::array<std::uint8_t, (sizeof values + ...)> bytes{};
    ByteWriter writer(bytes);
    writer(values...);
    return toByteArray(bytes);
}

QByteArray deflated(const QByteArray& bytes) {
    // qCompress() puts the size first.
    return qCompress(bytes, 9).sliced(sizeof(quint32));
}

char base85Digit(quint32 value) {
    char digit = char('(' + value);
    for (const char skipped : {'<', '\\'})
        if (digit >= skipped)
            ++digit;
    return digit;
}

} // namespace

QString packed(const QByteArray& bytes) {
    const QByteArray data = deflated(bytes);
    QByteArray text;
    for (qsizetype first = 0; first < data.size(); first += 4) {
        const QByteArray group = data.mid(first, 4);
        auto value = qFromBigEndian<quint32>(group.leftJustified(4, '\0').constData());
        QByteArray digits;
        for (int place = 0; place < 5; ++place, value /= 85)
            digits.prepend(base85Digit(value % 85));
        text += digits.first(group.size() + 1);
    }
    return QString::fromLatin1(text);
}

QByteArray zipOf(const QByteArray& name, const QByteArray& content) {
    constexpr quint16 kVersion = 20;
    constexpr quint16 kDeflate = 8;
    constexpr quint16 kFirstDayOf1980 = 0x21;
    constexpr quint16 kNone = 0;
    // Without zlib's header and checksum.
    const QByteArray data = deflated(content).sliced(2).chopped(4);
    // Version, flags, method, time, date, checksum, both sizes, and the sizes of the name and of extra
    // fields.
    const QByteArray description =
        littleEndian(kVersion, kNone, kDeflate, kNone, kFirstDayOf1980, crc32(asSpan(content)),
                     quint32(data.size()), quint32(content.size()), quint16(name.size()), kNone);
    const QByteArray file = "PK\3\4" + description + name + data;
    // After the description: no comment, the first disk, no attributes, and the file's offset.
    const QByteArray directory = "PK\1\2" + littleEndian(kVersion) + description +
                                 littleEndian(kNone, kNone, kNone, quint32(0), quint32(0)) + name;
    // One disk with one file, where the directory is, and no comment.
    return file + directory + "PK\5\6" +
           littleEndian(kNone, kNone, quint16(1), quint16(1), quint32(directory.size()), quint32(file.size()),
                        kNone);
}

bool isZipOf(const QByteArray& name, const QByteArray& archive) {
    // Up to the checksum, and the count of files in the last record, it is the same whatever the content.
    const QByteArray sample = zipOf(name, name);
    const auto endOf = [](const QByteArray& zip) { return zip.right(22).left(12); };
    return archive.startsWith(sample.first(14)) && archive.mid(30, name.size()) == name &&
           endOf(archive) == endOf(sample);
}

} // namespace brick::web
