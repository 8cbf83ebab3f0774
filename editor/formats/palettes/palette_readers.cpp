#include "editor/formats/palettes/palette_formats.h"
#include "support/literals.h"

#include <QRegularExpression>
#include <QSet>

namespace brick::editor::formats {
namespace {

constexpr QStringView kGimpHeading = u"GIMP Palette";
constexpr QStringView kJascHeading = u"JASC-PAL";

/// The line that opens the palette, which a title may have pushed down; -1 if there is none.
qsizetype headingLine(InputFile& input, QStringView heading) {
    constexpr int kSampleLength = 1000;
    const QList<QStringView> lines = QStringView(input.text()).left(kSampleLength).split(u'\n');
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

/// Red, green and blue from 0 to 255, then alpha if the file may have it, then perhaps a name.
Swatch decimalSwatch(QStringView line, qsizetype lineIndex, bool mayHaveAlpha) {
    static const QRegularExpression pattern(
        uR"(^(\d{1,3})[\s,]++(\d{1,3})[\s,]++(\d{1,3})(?![\d.])((?:[\s,]++(\d{1,3})\b)?(.*)))"_s);
    const QRegularExpressionMatch match = pattern.match(line.toString());
    const auto level = [&](int group) { return match.capturedView(group).toInt(); };
    if (!match.hasMatch() || std::max({level(1), level(2), level(3)}) > 255)
        refuse(Formats::tr("'%1' is not three numbers from 0 to 255").arg(excerpt(line)),
               placeOfLine(lineIndex));
    const bool hasAlpha = mayHaveAlpha && match.hasCaptured(5);
    return {{uchar(level(1)), uchar(level(2)), uchar(level(3))},
            excerpt(match.capturedView(hasAlpha ? 6 : 4)),
            hasAlpha && level(5) == 0};
}

void noteTitle(InputFile& input, QStringView line) {
    static const QRegularExpression pattern(uR"(^[#;]?\s*+(?:palette )?name\s*+:(.*))"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    if (input.title.isEmpty() && line.contains(u':'))
        input.title = pattern.match(line.toString()).captured(1).trimmed();
}

struct HexColour {
    /// Six or eight.
    QString digits;
    bool hasHash = false;
    /// Three digits with no `#`, which only other colours can tell from a number or a word.
    bool isDoubtful = false;
};

struct HexLine {
    QList<HexColour> colours;
    /// A word after a colour that is almost one itself.
    QString slip;
};

/// The colours at the start of a line, and any after a name that have a `#`.
HexLine hexLineOf(QStringView line) {
    static const QRegularExpression wordPattern(uR"([^][\s,;:"'(){}=]++)"_s);
    static const QRegularExpression colour(uR"(^(#|0[xX]|\$)?([[:xdigit:]]{3,8})$)"_s);
    static const QRegularExpression slip(uR"(^#?(?=.*\d)(?=.{5,9}$)[[:xdigit:]]*+\w?[[:xdigit:]]*+$)"_s);
    HexLine found;
    if (line.startsWith(u';') || line.startsWith(u"//") || line.startsWith(u"# "))
        return found;
    bool followsName = false;
    for (const QRegularExpressionMatch& word : wordPattern.globalMatch(line.toString())) {
        const QRegularExpressionMatch match = colour.match(word.captured());
        QString digits = match.captured(2);
        const bool hasHash = word.capturedView().startsWith(u'#');
        const bool isBareShort = digits.size() == 3 && line.size() == 3;
        if (isBareShort || (hasHash && (digits.size() == 3 || digits.size() == 4)))
            for (qsizetype index = digits.size(); index-- > 0;)
                digits.insert(index, digits.at(index));
        if ((digits.size() == 6 || digits.size() == 8) && (hasHash || !followsName)) {
            found.colours += {digits, hasHash, isBareShort};
        } else if (!followsName && !found.colours.isEmpty() && word.captured().contains(slip)) {
            found.slip = word.captured();
            break;
        } else {
            followsName = true;
        }
        if (found.colours.size() > kMaxColours)
            break;
    }
    return found;
}

/// Eight digits are usually RRGGBBAA after a `#`, and else AARRGGBB. The other end is taken if it looks more
/// like alpha, which tends to be the same for every colour.
bool isAlphaFirst(const QList<HexColour>& colours, InputFile& input) {
    QSet<QString> firsts;
    QSet<QString> lasts;
    qsizetype count = 0;
    bool isUsuallyFirst = true;
    for (const HexColour& colour : colours) {
        if (colour.digits.size() != 8)
            continue;
        ++count;
        isUsuallyFirst = !colour.hasHash;
        firsts += colour.digits.first(2).toLower();
        lasts += colour.digits.last(2).toLower();
    }
    const auto likeness = [](const QSet<QString>& values) {
        if (values == QSet{u"ff"_s})
            return 2;
        return int((values.size() == 1 && !values.contains(u"00"_s)) || values == QSet{u"00"_s, u"ff"_s});
    };
    const bool isPaintNet =
        input.text().startsWith(u';') && input.text().contains(u"paint.net", Qt::CaseInsensitive);
    if (count < 2 || isPaintNet)
        return isUsuallyFirst;
    const bool isFirst =
        likeness(firsts) == likeness(lasts) ? isUsuallyFirst : likeness(firsts) > likeness(lasts);
    if (isFirst != isUsuallyFirst || likeness(isFirst ? firsts : lasts) < 2)
        input.remark(Formats::tr("Eight digits were read as %1.").arg(isFirst ? u"AARRGGBB" : u"RRGGBBAA"));
    return isFirst;
}

} // namespace

bool isGimpPalette(InputFile& input) {
    return headingLine(input, kGimpHeading) >= 0;
}

FileContent readGimpPalette(InputFile& input) {
    const QList<QStringView> lines = input.lines();
    Swatches swatches;
    bool hasAlpha = false;
    for (qsizetype index = headingLine(input, kGimpHeading) + 1; index < lines.size(); ++index) {
        const QStringView line = lines[index].trimmed();
        // Such as "Name:", "Columns:" and Aseprite's "Channels:".
        const bool isSetting = swatches.isEmpty() && line.contains(u':') && line.front().isLetter();
        hasAlpha = hasAlpha || (isSetting && line.startsWith(u"Channels") && line.endsWith(u"RGBA"));
        if (isSetting || isPaletteComment(line))
            noteTitle(input, line);
        else
            addSwatch(swatches, decimalSwatch(line, index, hasAlpha));
    }
    return unlessEmpty(swatches);
}

bool isJascPalette(InputFile& input) {
    return headingLine(input, kJascHeading) >= 0;
}

FileContent readJascPalette(InputFile& input) {
    const QList<QStringView> lines = input.lines();
    Swatches swatches;
    // The version, then the number of colours.
    QList<int> numbers;
    for (qsizetype index = headingLine(input, kJascHeading) + 1; index < lines.size(); ++index) {
        const QStringView line = lines[index].trimmed();
        bool isNumber = false;
        if (const int number = line.toInt(&isNumber); isNumber && numbers.size() < 2 && swatches.isEmpty())
            numbers += number;
        else if (!isPaletteComment(line))
            addSwatch(swatches, decimalSwatch(line, index, true));
    }
    if (numbers.size() == 2 && numbers.last() != swatches.size())
        input.remark(Formats::tr("The file gives its number of colours as %1, but holds %2.")
                         .arg(numbers.last())
                         .arg(swatches.size()));
    return unlessEmpty(swatches);
}

bool isPaintNetPalette(InputFile& input) {
    return input.text().startsWith(u';') && isHexPalette(input);
}

bool isHexPalette(InputFile& input) {
    qsizetype colours = 0;
    qsizetype others = 0;
    qsizetype binary = 0;
    for (const QStringView untrimmed : input.lines()) {
        const QStringView line = untrimmed.trimmed();
        if (const QList<HexColour> found = hexLineOf(line).colours; !found.isEmpty()) {
            if (found.first().isDoubtful)
                continue;
            ++colours;
            binary +=
                int(std::all_of(line.begin(), line.end(), [](QChar c) { return c >= u'0' && c <= u'3'; }));
        } else if (!isPaletteComment(line) && line.size() > 1) {
            ++others;
        }
    }
    // Rows of six or eight low digits are a maze.
    return colours > 0 && colours >= others && (binary < colours || colours < 3);
}

FileContent readHexPalette(InputFile& input) {
    const QList<QStringView> lines = input.lines();
    QList<HexColour> colours;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QString line = lines[index].trimmed().toString();
        const HexLine found = hexLineOf(line);
        // A slip in a colour must not pass for a title or a comment.
        static const QRegularExpression slip(uR"(^#?(?=.*\d)[[:alnum:]]{5,9}$|^#[[:xdigit:]]++$)"_s);
        static const QRegularExpression punctuation(uR"(^[][{}();,]++$)"_s);
        const bool isStray = !colours.isEmpty() && !isPaletteComment(line) && !line.contains(punctuation);
        if (!found.slip.isEmpty() || (found.colours.isEmpty() && (isStray || line.contains(slip))))
            refuse(Formats::tr("'%1' is not a colour such as 43523d")
                       .arg(excerpt(found.slip.isEmpty() ? line : found.slip)),
                   placeOfLine(index));
        if (found.colours.isEmpty())
            noteTitle(input, line);
        colours += found.colours;
        checkLimit(colours.size(), kMaxColours, Formats::tr("colours"));
    }
    const bool startsWithAlpha = isAlphaFirst(colours, input);
    Swatches swatches;
    for (const HexColour& colour : std::as_const(colours)) {
        const QString& digits = colour.digits;
        const QRgb rgb = (startsWithAlpha ? digits.last(6) : digits.first(6)).toUInt(nullptr, 16);
        const bool isTransparent =
            digits.size() == 8 && (startsWithAlpha ? digits.first(2) : digits.last(2)) == u"00";
        swatches += {toColour(rgb), {}, isTransparent};
    }
    return unlessEmpty(swatches);
}

} // namespace brick::editor::formats
