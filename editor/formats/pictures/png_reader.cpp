// Qt decodes the pixels. It would also unpack every note and profile, and those can expand to gigabytes.

#include "editor/formats/pictures/picture_formats.h"
#include "editor/formats/pictures/qt_decoder.h"

#include <QtEndian>

namespace brick::editor::formats {
namespace {

constexpr QByteArrayView kPngSignature = "\x89PNG\r\n\x1a\n";

bool isNeededChunk(QByteArrayView type, qsizetype size) {
    // Enough for the text keys of our own files.
    constexpr qsizetype kLongestText = 64;
    const bool isCritical = (type.front() & 0x20) == 0;
    return isCritical || type == "tRNS" || (type == "tEXt" && size <= kLongestText);
}

QByteArray neededChunksOf(InputFile& input) {
    // The length, the type and the checksum.
    constexpr qsizetype kChunkOverhead = 12;
    const QByteArrayView file = input.bytes();
    QByteArray needed = input.bytes().left(kPngSignature.size());
    bool isAnimated = false;
    QByteArrayView type;
    for (qsizetype at = kPngSignature.size(); type != "IEND";) {
        const qsizetype room = file.size() - at - kChunkOverhead;
        const qsizetype size = room < 0 ? 0 : qFromBigEndian<quint32>(file.data() + at);
        if (size > room)
            refuseDamagedPicture(file.size());
        type = file.sliced(at + 4, 4);
        isAnimated = isAnimated || type == "acTL";
        if (isNeededChunk(type, size))
            needed += file.sliced(at, size + kChunkOverhead);
        at += size + kChunkOverhead;
    }
    if (isAnimated)
        input.remark(Formats::tr("The animation was left out; save it as a GIF or a strip to keep it."));
    return needed.size() == file.size() ? input.bytes() : needed;
}

} // namespace

bool isPng(InputFile& input) {
    return input.bytes().startsWith(kPngSignature.first(4));
}

FileContent readPng(InputFile& input) {
    return decodeWithQt(neededChunksOf(input), "png");
}

} // namespace brick::editor::formats
