#include "editor/formats/readers.h"
#include "support/literals.h"

#include <QRegularExpression>

namespace brick::editor::formats {
namespace {

constexpr QStringView kGimpHeading = u"GIMP Palette";
constexpr QStringView kJascHeading = u"JASC-PAL";

/// The line that opens the palette, which a title may have pushed down; -1 if there is none.
qsizetype headingLine(Source& source, QStringView heading) {
    constexpr int kReach = 1000;
    const QList<QStringView> lines = QStringView(source.text()).left(kReach).split(u'\n');
    for (qsizetype index = 0; index < lines.size(); ++index)
        if (lines[index].toString().simplified().startsWith(heading, Qt::CaseInsensitive))
            return index;
    return -1;
}

bool isPaletteComment(QStringView line) {
    return line.isEmpty() || line.startsWith(u'#') || line.startsWith(u';') || line.startsWith(u"//");
}

void addSwatch(Swatches& swatches, const Swatch& swatch) {
    swatches += swatch;
    if (swatches.size() > kMaxColours)
        checkLimit(swatches.size(), kMaxColours, Formats::tr("colours"));
}

Swatches unlessEmpty(Swatches swatches) {
    if (swatches.isEmpty())
        refuse(Formats::tr("the palette has no colours"));
    return swatches;
}

/// Red, green and blue from 0 to 255, then perhaps a name.
Swatch decimalSwatch(QStringView line, qsizetype lineIndex) {
    static const QRegularExpression pattern(uR"(^(\d{1,3})[\s,]++(\d{1,3})[\s,]++(\d{1,3})(?![\d.])(.*))"_s);
    const QRegularExpressionMatch match = pattern.match(line);
    const auto level = [&](int group) { return match.capturedView(group).toInt(); };
    if (!match.hasMatch() || std::max({level(1), level(2), level(3)}) > 255)
        refuse(Formats::tr("'%1' is not three numbers from 0 to 255").arg(excerpt(line)),
               placeOfLine(lineIndex));
    return {{uchar(level(1)), uchar(level(2)), uchar(level(3))}, excerpt(match.capturedView(4))};
}

void noteTitle(Source& source, QStringView line) {
    static const QRegularExpression pattern(uR"(^[#;]?\s*+(?:palette )?name\s*+:(.*))"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    if (source.title.isEmpty() && line.contains(u':'))
        source.title = pattern.match(line).captured(1).trimmed();
}

/// The colours at the start of a line. Eight digits are RRGGBBAA after a `#`, and else AARRGGBB.
Swatches hexSwatches(QStringView line) {
    Swatches swatches;
    const auto isSeparator = [](QChar symbol) {
        return symbol.isSpace() || QStringView(u",;\"").contains(symbol);
    };
    for (auto at = line.begin(); swatches.size() <= kMaxColours;) {
        const auto begin = std::find_if_not(at, line.end(), isSeparator);
        at = std::find_if(begin, line.end(), isSeparator);
        QStringView word(begin, at);
        const bool isCss = word.startsWith(u'#');
        word = word.mid(isCss ? 1 : word.startsWith(u"0x", Qt::CaseInsensitive) ? 2 : 0);
        const auto isDigit = [](QChar symbol) {
            return QStringView(u"0123456789abcdef").contains(symbol.toLower());
        };
        if ((word.size() != 6 && word.size() != 8) || !std::all_of(word.begin(), word.end(), isDigit))
            break;
        const QRgb rgb = (isCss ? word.first(6) : word.last(6)).toUInt(nullptr, 16);
        swatches += Swatch{{uchar(qRed(rgb)), uchar(qGreen(rgb)), uchar(qBlue(rgb))}};
    }
    return swatches;
}

} // namespace

bool isGimpPalette(Source& source) {
    return headingLine(source, kGimpHeading) >= 0;
}

Content readGimpPalette(Source& source) {
    const QList<QStringView> lines = source.lines();
    Swatches swatches;
    for (qsizetype index = headingLine(source, kGimpHeading) + 1; index < lines.size(); ++index) {
        const QStringView line = lines[index].trimmed();
        // Such as "Name:", "Columns:" and Aseprite's "Channels:".
        const bool isSetting = swatches.isEmpty() && line.contains(u':') && line.front().isLetter();
        if (isSetting || isPaletteComment(line))
            noteTitle(source, line);
        else
            addSwatch(swatches, decimalSwatch(line, index));
    }
    return unlessEmpty(swatches);
}

bool isJascPalette(Source& source) {
    return headingLine(source, kJascHeading) >= 0;
}

Content readJascPalette(Source& source) {
    const QList<QStringView> lines = source.lines();
    Swatches swatches;
    // The version, then the number of colours.
    QList<int> numbers;
    for (qsizetype index = headingLine(source, kJascHeading) + 1; index < lines.size(); ++index) {
        const QStringView line = lines[index].trimmed();
        bool isNumber = false;
        if (const int number = line.toInt(&isNumber); isNumber && numbers.size() < 2 && swatches.isEmpty())
            numbers += number;
        else if (!isPaletteComment(line))
            addSwatch(swatches, {decimalSwatch(line, index).colour});
    }
    if (numbers.size() == 2 && numbers.last() != swatches.size())
        source.remark(Formats::tr("The file gives its number of colours as %1, but holds %2.")
                          .arg(numbers.last())
                          .arg(swatches.size()));
    return unlessEmpty(swatches);
}

bool isPaintNetPalette(Source& source) {
    return source.text().startsWith(u';') && isHexPalette(source);
}

bool isHexPalette(Source& source) {
    qsizetype colours = 0;
    qsizetype others = 0;
    qsizetype binary = 0;
    for (const QStringView untrimmed : source.lines()) {
        const QStringView line = untrimmed.trimmed();
        if (!line.startsWith(u';') && !hexSwatches(line).isEmpty()) {
            ++colours;
            binary +=
                int(std::all_of(line.begin(), line.end(), [](QChar c) { return c >= u'0' && c <= u'3'; }));
        } else if (!isPaletteComment(line)) {
            ++others;
        }
    }
    // Rows of six or eight low digits are a maze.
    return colours > 0 && colours >= others && (binary < colours || colours < 3);
}

Content readHexPalette(Source& source) {
    const QList<QStringView> lines = source.lines();
    Swatches swatches;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QStringView line = lines[index].trimmed();
        const Swatches found = line.startsWith(u';') ? Swatches() : hexSwatches(line);
        for (const Swatch& swatch : found)
            addSwatch(swatches, swatch);
        if (!found.isEmpty())
            continue;
        noteTitle(source, line);
        // A slip in a colour must not pass for a title or a comment.
        static const QRegularExpression slip(uR"(^#?(?=.*\d)[[:alnum:]]{5,9}$)"_s);
        if ((!swatches.isEmpty() && !isPaletteComment(line)) || slip.match(line).hasMatch())
            refuse(Formats::tr("'%1' is not a colour such as 43523d").arg(excerpt(line)), placeOfLine(index));
    }
    return unlessEmpty(swatches);
}

} // namespace brick::editor::formats
