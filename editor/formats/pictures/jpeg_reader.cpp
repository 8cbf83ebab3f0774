// Qt decodes the pixels. It fills what is missing with grey and reports nothing, so the end is looked for
// first.

#include "editor/formats/pictures/picture_formats.h"
#include "editor/formats/pictures/qt_decoder.h"

#include <QtEndian>

namespace brick::editor::formats {
namespace {

/// Goes from marker to marker, since a thumbnail has an end of its own, and a phone may append a film.
void checkJpegSegments(const QByteArray& file) {
    enum : uchar {
        Temporary = 0x01,
        FirstRestart = 0xd0,
        EndOfImage = 0xd9,
        StartOfScan = 0xda,
        Fill = 0xff
    };
    int scans = 0;
    for (qsizetype at = file.indexOf('\xff'); at >= 0 && at + 1 < file.size();
         at = file.indexOf('\xff', at)) {
        const uchar marker = file[++at];
        if (marker == EndOfImage)
            return;
        // Each scan is a pass over the whole picture, however few bytes it has.
        if (marker == StartOfScan)
            checkLimit(++scans, kMaxScans, Formats::tr("scans"));
        const bool hasLength =
            marker > Temporary && marker != Fill && (marker < FirstRestart || marker > EndOfImage);
        if (hasLength && at + 2 < file.size())
            at += 1 + qFromBigEndian<quint16>(file.constData() + at + 1);
    }
    refuseDamagedPicture(file.size());
}

} // namespace

bool isJpeg(InputFile& input) {
    return input.bytes().startsWith("\xff\xd8\xff");
}

FileContent readJpeg(InputFile& input) {
    checkJpegSegments(input.bytes());
    return decodeWithQt(input.bytes(), "jpeg");
}

} // namespace brick::editor::formats
