// Not through Qt, which refuses plain bitmaps with no spaces and takes samples above the maximum.

#include "editor/formats/pictures/picture_formats.h"

#include <algorithm>
#include <climits>

namespace brick::editor::formats {
namespace {

QByteArrayView withoutByteOrderMark(const QByteArray& bytes) {
    return QByteArrayView(bytes).sliced(bytes.startsWith("\xef\xbb\xbf") ? 3 : 0);
}

/// The numbers of a header or of a plain picture, between which spaces and comments may stand.
class NetpbmText {
public:
    explicit NetpbmText(ByteCursor& cursor) : cursor_(cursor) {}

    int number(int mostDigits = INT_MAX) {
        constexpr int kPastEveryLimit = 1 << 24;
        while (skipSpace()) {
        }
        int value = 0;
        int digits = 0;
        for (; digits < mostDigits && isAt("0123456789"); ++digits)
            value = std::min(value * 10 + (cursor_.byte() - '0'), kPastEveryLimit);
        if (digits == 0)
            refuse(Formats::tr("the picture is damaged or cut short"), cursor_.place());
        return value;
    }

    /// Passes one space, or one comment with its line's end.
    bool skipSpace() {
        if (isAt("#"))
            while (cursor_.left() > 0 && !isAt("\r\n"))
                cursor_.byte();
        return isAt(" \t\r\n\v\f") && !cursor_.take(1).isEmpty();
    }

private:
    bool isAt(QByteArrayView characters) const {
        return cursor_.left() > 0 && characters.contains(cursor_.rest().front());
    }

    ByteCursor& cursor_;
};

} // namespace

bool isNetpbm(InputFile& input) {
    const QByteArrayView bytes = withoutByteOrderMark(input.bytes());
    // A ringtone may be called "P1 theme".
    const QByteArrayView next = bytes.sliced(std::min<qsizetype>(bytes.size(), 2)).trimmed();
    return !next.isEmpty() && QByteArrayView("0123456789#").contains(next.front()) && bytes[0] == 'P' &&
           bytes[1] >= '1' && bytes[1] <= '6' && QByteArrayView(" \t\r\n#").contains(bytes[2]);
}

bool isPbm(InputFile& input) {
    return isNetpbm(input) && QByteArrayView("14").contains(withoutByteOrderMark(input.bytes())[1]);
}

bool isPgm(InputFile& input) {
    return isNetpbm(input) && QByteArrayView("25").contains(withoutByteOrderMark(input.bytes())[1]);
}

FileContent readNetpbm(InputFile& input) {
    const QByteArrayView bytes = withoutByteOrderMark(input.bytes());
    ByteCursor cursor(bytes);
    NetpbmText text(cursor);
    const int kind = cursor.take(2)[1] - '1';
    const bool isPlain = kind < 3;
    const bool isBitmap = kind % 3 == 0;
    const bool isColour = kind % 3 == 2;
    const int width = text.number();
    const int height = text.number();
    const int white = isBitmap ? 1 : text.number();
    checkPictureSize(width, height);
    if (white < 1 || white > 0xffff || !text.skipSpace())
        refuse(Formats::tr("the picture is damaged or cut short"), cursor.place());

    int bits = 0;
    const auto readLevel = [&](int x) {
        if (isBitmap && !isPlain && x % 8 == 0)
            bits = cursor.byte();
        const int sample = isPlain    ? (isBitmap ? text.number(1) : text.number())
                           : isBitmap ? bits >> (7 - x % 8) & 1
                                      : int(cursor.bigEndian(white > 0xff ? 2 : 1));
        if (sample > white)
            refuse(Formats::tr("a pixel is above the picture's stated maximum"), cursor.place());
        // A bitmap holds ink, and the others light.
        return isBitmap ? 255 * (1 - sample) : (sample * 255 + white / 2) / white;
    };
    QImage image(width, height, QImage::Format_ARGB32);
    for (int y = 0; y < height; ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < width; ++x) {
            const int red = readLevel(x);
            const int green = isColour ? readLevel(x) : red;
            row[x] = qRgb(red, green, isColour ? readLevel(x) : red);
        }
    }
    if (cursor.rest().trimmed().startsWith(bytes.first(2)))
        input.remark(Formats::tr("The file holds several pictures; only the first was read."));
    Drawing drawing;
    drawing.addFrame(std::move(image));
    return drawing;
}

} // namespace brick::editor::formats
