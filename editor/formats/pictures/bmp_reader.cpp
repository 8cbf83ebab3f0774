// Qt decodes the pixels, once the kinds of BMP that it gets wrong have been rewritten.

#include "editor/formats/pictures/picture_formats.h"
#include "editor/formats/pictures/qt_decoder.h"

#include <QtEndian>

namespace brick::editor::formats {
namespace {

constexpr int kBmpPixelOffsetAt = 10;
constexpr int kBmpHeaderAt = 14;
constexpr int kBmpDepthAt = 28;
constexpr int kBmpColourCountAt = 46;

quint32 bmpNumber(const QByteArray& bytes, int at) {
    return bytes.size() >= at + 4 ? qFromLittleEndian<quint32>(bytes.constData() + at) : 0;
}

/// Windows CE and CircuitPython use two bits a pixel, which Qt does not know.
void widenToFourBits(QByteArray& bytes, qint64 pixelOffset, qint64 width, qint64 height) {
    const qint64 from = (width * 2 + 31) / 32 * 4;
    const qint64 to = (width * 4 + 31) / 32 * 4;
    QByteArray pixels(to * height, '\0');
    for (qint64 y = 0; y < height; ++y) {
        for (qint64 x = 0; x < to; ++x) {
            const int pair = uchar(bytes.at(pixelOffset + y * from + x / 2)) >> (x % 2 == 0 ? 4 : 0);
            pixels[y * to + x] = char((pair & 0xc) << 2 | (pair & 0x3));
        }
    }
    bytes = bytes.first(pixelOffset) + pixels;
    bytes[kBmpDepthAt] = 4;
    if (bmpNumber(bytes, kBmpColourCountAt) == 0)
        bytes[kBmpColourCountAt] = 4;
}

} // namespace

bool isBmp(InputFile& input) {
    const quint32 headerSize = bmpNumber(input.bytes(), kBmpHeaderAt);
    return input.bytes().startsWith("BM") && headerSize >= 12 && headerSize <= 124;
}

FileContent readBmp(InputFile& input) {
    QByteArray bytes = input.bytes();
    const quint32 headerSize = bmpNumber(bytes, kBmpHeaderAt);
    const quint32 pixelOffset = bmpNumber(bytes, kBmpPixelOffsetAt);

    // Qt leaves missing rows undefined, and reports nothing.
    ByteCursor header(bytes);
    header.take(kBmpHeaderAt + 4);
    const bool isOs2 = headerSize == 12;
    const qint64 width = qint32(header.littleEndian(isOs2 ? 2 : 4));
    const qint64 height = std::abs(qint64(qint32(header.littleEndian(isOs2 ? 2 : 4))));
    header.take(2);
    const qint64 depth = header.littleEndian(2);
    const quint32 compression = isOs2 ? 0 : header.littleEndian(4);
    checkPictureSize(width, height);
    const qint64 stride = (width * depth + 31) / 32 * 4;
    if (compression != 1 && compression != 2 && pixelOffset + stride * height > bytes.size())
        refuseDamagedPicture(bytes.size());

    if (depth == 2 && compression == 0 && headerSize >= 40 && pixelOffset >= kBmpHeaderAt + headerSize)
        widenToFourBits(bytes, pixelOffset, width, height);

    // Qt looks for the colour masks of Photoshop's two header sizes in the wrong place. Both are the start
    // of the version 4 header, which it knows.
    if ((headerSize == 52 || headerSize == 56) && bytes.size() >= kBmpHeaderAt + headerSize) {
        constexpr quint32 kVersion4Size = 108;
        bytes.insert(kBmpHeaderAt + headerSize, kVersion4Size - headerSize, '\0');
        qToLittleEndian(kVersion4Size, bytes.data() + kBmpHeaderAt);
        qToLittleEndian(pixelOffset + kVersion4Size - headerSize, bytes.data() + kBmpPixelOffsetAt);
    }
    return decodeWithQt(bytes, "bmp");
}

} // namespace brick::editor::formats
