// Qt's reader knows neither X10's 16-bit words nor the comments and long lines of microcontroller code.

#include "editor/formats/readers.h"
#include "support/literals.h"

#include <QRegularExpression>

namespace brick::editor::formats {
namespace {

QRegularExpressionMatch xbmDefinition(const QString& text, const QString& suffix) {
    return QRegularExpression(uR"(#[ \t]*define[ \t]+\S{0,200}?%1[ \t]+(\d+))"_s.arg(suffix),
                              QRegularExpression::CaseInsensitiveOption)
        .match(text);
}

/// Comments become spaces, so that places stay true.
QString withoutComments(QString text) {
    for (qsizetype at = text.indexOf(u'/'); at >= 0; at = text.indexOf(u'/', at + 1)) {
        const QStringView opening = QStringView(text).mid(at, 2);
        if (opening != u"/*" && opening != u"//")
            continue;
        const QStringView closing = opening == u"/*" ? QStringView(u"*/") : QStringView(u"\n");
        const qsizetype found = text.indexOf(closing, at + 2);
        const qsizetype end = found < 0 ? text.size() : found + closing.size();
        std::replace_if(
            text.begin() + at, text.begin() + end, [](QChar symbol) { return symbol != u'\n'; }, u' ');
    }
    return text;
}

} // namespace

bool isXbm(Source& source) {
    return xbmDefinition(source.text(), u"width"_s).hasMatch() &&
           xbmDefinition(source.text(), u"height"_s).hasMatch();
}

Content readXbm(Source& source) {
    const QString text = withoutComments(source.text());
    const int width = xbmDefinition(text, u"width"_s).capturedView(1).toInt();
    const int height = xbmDefinition(text, u"height"_s).capturedView(1).toInt();
    checkPictureSize(width, height);
    qsizetype at = text.indexOf(u'{');
    if (at < 0)
        refuse(Formats::tr("the array of bits is missing"), placeInText(text, text.size()));
    const int wordBits = text.left(at).contains(QRegularExpression(uR"(\bshort\b)"_s)) ? 16 : 8;

    const auto nextWord = [&] {
        const auto isSeparator = [](QChar symbol) {
            return symbol.isSpace() || symbol == u',' || symbol == u'{';
        };
        const auto begin = std::find_if_not(text.begin() + at, text.end(), isSeparator);
        const auto end = std::find_if_not(begin, text.end(), [](QChar c) { return c.isLetterOrNumber(); });
        at = end - text.begin();
        bool isNumber = false;
        const uint word = QStringView(begin, end).toUInt(&isNumber, 0);
        if (!isNumber || word >> wordBits != 0)
            refuse(begin == end ? Formats::tr("the array has too few numbers for the stated size")
                                : Formats::tr("'%1' is not a byte").arg(excerpt({begin, end})),
                   placeInText(text, begin - text.begin()));
        return word;
    };

    QImage image(width, height, QImage::Format_Grayscale8);
    for (int y = 0; y < height; ++y) {
        uchar* line = image.scanLine(y);
        uint word = 0;
        for (int x = 0; x < width; ++x) {
            word = x % wordBits == 0 ? nextWord() : word >> 1;
            line[x] = (word & 1) != 0 ? 0 : 255;
        }
    }
    Drawing drawing;
    drawing.addFrame(std::move(image));
    return drawing;
}

} // namespace brick::editor::formats
