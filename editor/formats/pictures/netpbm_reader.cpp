// Not through Qt, which refuses plain bitmaps with no spaces and takes samples above the maximum.

#include "editor/formats/pictures/picture_formats.h"

#include <algorithm>
#include <climits>

namespace brick::editor::formats {
namespace {

QByteArrayView withoutByteOrderMark(const QByteArray& bytes) {
    return QByteArrayView(bytes).sliced(bytes.startsWith("\xef\xbb\xbf") ? 3 : 0);
}

/// Reads a picture's header, and then its pixels in order.
class NetpbmDecoder {
public:
    explicit NetpbmDecoder(QByteArrayView bytes) : cursor_(bytes) {
        const int kind = cursor_.take(2)[1] - '1';
        isPlain_ = kind < 3;
        isBitmap_ = kind % 3 == 0;
        isColour_ = kind % 3 == 2;
        size_.setWidth(number());
        size_.setHeight(number());
        white_ = isBitmap_ ? 1 : number();
        checkPictureSize(size_.width(), size_.height());
        if (white_ < 1 || white_ > 0xffff || !skipSpace())
            refuseDamage();
    }

    QSize size() const { return size_; }
    QByteArrayView rest() const { return cursor_.rest(); }

    QRgb pixel(int x) {
        const int red = level(x);
        if (!isColour_)
            return qRgb(red, red, red);
        const int green = level(x);
        return qRgb(red, green, level(x));
    }

private:
    int level(int x) {
        const int value = sample(x);
        if (value > white_)
            refuse(Formats::tr("a pixel is above the picture's stated maximum"), cursor_.place());
        // A bitmap holds ink, and the others light.
        return isBitmap_ ? 255 * (1 - value) : (value * 255 + white_ / 2) / white_;
    }

    int sample(int x) {
        if (isPlain_)
            return isBitmap_ ? number(1) : number();
        if (!isBitmap_)
            return int(cursor_.bigEndian(white_ > 0xff ? 2 : 1));
        if (x % 8 == 0)
            bits_ = cursor_.byte();
        return bits_ >> (7 - x % 8) & 1;
    }

    int number(int mostDigits = INT_MAX) {
        constexpr int kPastEveryLimit = 1 << 24;
        while (skipSpace()) {
        }
        int value = 0;
        int digits = 0;
        for (; digits < mostDigits && isAt("0123456789"); ++digits)
            value = std::min(value * 10 + (cursor_.byte() - '0'), kPastEveryLimit);
        if (digits == 0)
            refuseDamage();
        return value;
    }

    /// Passes one space, or one comment with its line's end.
    bool skipSpace() {
        if (isAt("#"))
            while (cursor_.left() > 0 && !isAt("\r\n"))
                cursor_.byte();
        return isAt(" \t\r\n\v\f") && !cursor_.take(1).isEmpty();
    }

    bool isAt(QByteArrayView characters) const {
        return cursor_.left() > 0 && characters.contains(cursor_.rest().front());
    }

    [[noreturn]] void refuseDamage() const {
        refuse(Formats::tr("the picture is damaged or cut short"), cursor_.place());
    }

    ByteCursor cursor_;
    bool isPlain_ = false;
    bool isBitmap_ = false;
    bool isColour_ = false;
    QSize size_;
    int white_ = 1;
    /// The byte of a raw bitmap that is being read.
    int bits_ = 0;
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
    NetpbmDecoder decoder(bytes);
    QImage image(decoder.size(), QImage::Format_ARGB32);
    for (int y = 0; y < image.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < image.width(); ++x)
            row[x] = decoder.pixel(x);
    }
    if (decoder.rest().trimmed().startsWith(bytes.first(2)))
        input.remark(Formats::tr("The file holds several pictures; only the first was read."));
    Drawing drawing;
    drawing.addFrame(std::move(image));
    return drawing;
}

} // namespace brick::editor::formats
