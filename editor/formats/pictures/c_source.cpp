#include "editor/formats/pictures/c_source.h"

#include "support/literals.h"

#include <QHash>
#include <QRegularExpression>

namespace brick::editor::formats {
namespace {

constexpr auto kIgnoreCase = QRegularExpression::CaseInsensitiveOption;
constexpr int kMostSizes = 50;

/// Up to the opening brace of `name[...] = {`, or the bracket of MicroPython's `name = bytearray([0x`.
const QRegularExpression& arrayDeclaration() {
    static const QRegularExpression pattern(
        uR"(\b(\w++)\s*+(?:(?:\[[^\][\n]{0,99}+\]\s*+){1,4}+[^=;{}[]{0,80}+=\s*+\{)"
        uR"(|=\s*+(?:byte\w++\s*+\(\s*+)?\[(?=\s*+0[xb](?![[:xdigit:]]{6}))))"_s);
    return pattern;
}

/// Comments and strings become spaces, so that places stay true.
QString codeOf(const QString& text) {
    static const QRegularExpression other(
        uR"(//[^\n]*+|/\*(?:[^*]++|\*(?!/))*+(?:\*/)?|"[^"\n]*+"|# (?!\s*define)[^\n]*+)"_s);
    QString code = text;
    for (const QRegularExpressionMatch& match : other.globalMatch(text))
        std::replace_if(
            code.begin() + match.capturedStart(), code.begin() + match.capturedEnd(),
            [](QChar symbol) { return symbol != u'\n'; }, u' ');
    return code;
}

/// As image2cpp's "plain bytes".
bool isBareBytes(const QString& code) {
    static const QRegularExpression start(uR"(\A[\s{]*+(?:0x[[:xdigit:]]{2}|0?b[01]{8})\s*+,)"_s,
                                          kIgnoreCase);
    return start.match(code).hasMatch();
}

/// Also knows Arduino's B0101.
std::optional<qint64> literalValue(QStringView word) {
    while (word.size() > 1 && QStringView(u"uUlL").contains(word.back()))
        word.chop(1);
    const int binaryPrefix = word.startsWith(u'B') ? 1 : word.startsWith(u"0b", Qt::CaseInsensitive) ? 2 : 0;
    bool isNumber = false;
    const qint64 value = word.mid(binaryPrefix).toLongLong(&isNumber, binaryPrefix > 0 ? 2 : 0);
    return isNumber ? std::optional(value) : std::nullopt;
}

int wordBitsOf(const QString& type) {
    static const QRegularExpression sixteen(uR"(\b(short|word|u?int16_t|u16)\b)"_s);
    static const QRegularExpression thirtyTwo(uR"(\b(int|long|u?int32_t|u32)\b)"_s);
    return type.contains(sixteen) ? 16 : type.contains(thirtyTwo) ? 32 : 8;
}

/// Reads from just inside the opening brace, and gives the offset after the closing one.
qsizetype readWords(const QString& code, qsizetype at, CArray& array) {
    const auto isPunctuation = [](QChar symbol) {
        return symbol.isSpace() || QStringView(u",{}[];").contains(symbol);
    };
    int depth = 1;
    while (at < code.size() && depth > 0) {
        if (const QChar symbol = code[at]; isPunctuation(symbol)) {
            depth += int(symbol == u'{' || symbol == u'[') - int(symbol == u'}' || symbol == u']');
            if (symbol == u'}' && depth == 1 && array.groupLength == 0)
                array.groupLength = array.words.size();
            ++at;
            continue;
        }
        const QStringView word(code.begin() + at, std::find_if(code.begin() + at, code.end(), isPunctuation));
        const qint64 values = qint64(1) << array.wordBits;
        if (const std::optional<qint64> value = literalValue(word);
            value && *value < values && *value >= -values / 2)
            array.words += quint32(*value & (values - 1));
        else if (!array.problem)
            array.problem = {Formats::tr("'%1' is not a number of %2 bits")
                                 .arg(excerpt(word), QString::number(array.wordBits)),
                             placeInText(code, at)};
        array.looksLikeBits = array.looksLikeBits || word.contains(u'x', Qt::CaseInsensitive) ||
                              word.contains(u'b', Qt::CaseInsensitive);
        at += word.size();
    }
    if (depth > 0 && !array.name.isEmpty())
        array.problem = {Formats::tr("the array has no closing brace"), placeInText(code, at)};
    return at;
}

QString plainName(const QString& name) {
    return name.toLower().remove(u'_');
}

/// Pairs such as `#define logo_width 8`, `LOGO_H = 8` and "Width: 8", each with the plain name before the
/// suffix.
QList<std::pair<QString, QSize>> namedSizesIn(const QString& text) {
    static const QRegularExpression pattern(
        uR"(\b(\w{0,200}?)(?:(width|columns|cols|(?<![a-z])w)|height|rows|(?<![a-z])h)\b[ \t=:(]++(\d{1,9})\b)"_s,
        kIgnoreCase);
    QList<std::pair<QString, QSize>> sizes;
    QHash<QString, QSize> halves;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        const QString stem = plainName(match.captured(1));
        QSize& size = halves[stem];
        (match.hasCaptured(2) ? size.rwidth() : size.rheight()) = match.capturedView(3).toInt();
        if (size.isValid())
            sizes.emplace_back(stem, halves.take(stem));
        checkLimit(sizes.size(), kMaxFileFrames, Formats::tr("frames"));
    }
    return sizes;
}

/// "84x48", "84 x 48", "Size: 84, 48" and named pairs, the last one first.
QList<QSize> sizesIn(const QString& text) {
    static const QRegularExpression pattern(
        uR"((?|(?<!\d)([1-9]\d{0,3}) ?(?:px)? ?[x×*] ?([1-9]\d{0,3})(?!\d)|(?:size|dimensions)\W{1,20}([1-9]\d{0,3}), ?([1-9]\d{0,3})))"_s,
        kIgnoreCase);
    QList<QSize> sizes;
    for (const auto& [stem, size] : namedSizesIn(text))
        sizes.prepend(size);
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text))
        sizes.prepend({match.capturedView(1).toInt(), match.capturedView(2).toInt()});
    return sizes.mid(0, kMostSizes);
}

/// By array: from `drawBitmap(x, y, logo, 16, 8` and `drawXBM(x, y, 16, 8, logo)`.
QHash<QString, QSize> drawnSizesIn(const QString& code) {
    static const QRegularExpression pattern(
        uR"(\bdraw\w*+\s*+\((?:[^,;]{1,80}+,){2}\s*+(?:([a-z_]\w*+)\s*+,\s*+(\d++)\s*+,\s*+(\d++))"
        uR"(|(\d++)\s*+,\s*+(\d++)\s*+,\s*+([a-z_]\w*+)))"_s,
        kIgnoreCase);
    QHash<QString, QSize> sizes;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(code)) {
        const bool isNameFirst = match.hasCaptured(1);
        sizes[match.captured(isNameFirst ? 1 : 6)] = {match.capturedView(isNameFirst ? 2 : 4).toInt(),
                                                      match.capturedView(isNameFirst ? 3 : 5).toInt()};
    }
    return sizes;
}

/// The size whose name is the longest start of the array's name.
std::optional<QSize> sizeNamedAfter(const QString& array, const QHash<QString, QSize>& sizes) {
    constexpr int kLongestName = 200;
    for (QString stem = plainName(array).left(kLongestName); !stem.isEmpty(); stem.chop(1))
        if (sizes.contains(stem))
            return sizes[stem];
    return std::nullopt;
}

} // namespace

bool hasCArray(const QString& text) {
    const QString code = codeOf(text);
    return code.contains(arrayDeclaration()) || isBareBytes(code);
}

CSource parseCSource(const QString& text) {
    const QString code = codeOf(text);
    CSource source{.sizes = sizesIn(text)};
    const QHash<QString, QSize> drawnSizes = drawnSizesIn(code);
    const QList<std::pair<QString, QSize>> constants = namedSizesIn(code);
    QHash<QString, QSize> namedSizes(constants.begin(), constants.end());
    qsizetype end = 0;
    int declarations = 0;
    for (const QRegularExpressionMatch& match : arrayDeclaration().globalMatch(code)) {
        if (match.capturedStart() < end)
            continue;
        const QString before = code.sliced(end, match.capturedStart() - end);
        const QString type = before.mid(std::max(before.lastIndexOf(u'\n'), before.lastIndexOf(u';')) + 1);
        // Pasted files may each define the same names.
        for (const auto& [stem, size] : namedSizesIn(before))
            namedSizes[stem] = size;
        // A comment may also follow the opening brace.
        const auto firstWord = std::find_if_not(code.begin() + match.capturedEnd(), code.end(),
                                                [](QChar symbol) { return symbol.isSpace(); });
        CArray array{.name = match.captured(1),
                     .place = placeInText(code, match.capturedStart()),
                     .wordBits = wordBitsOf(type),
                     .declaredSize = sizeNamedAfter(match.captured(1), namedSizes),
                     .nearbySizes = sizesIn(text.sliced(end, firstWord - code.begin() - end))};
        if (drawnSizes.contains(array.name))
            array.nearbySizes.prepend(drawnSizes[array.name]);
        end = readWords(code, match.capturedEnd(), array);
        // A table of pointers only lists the other arrays.
        if (!type.contains(u'*'))
            source.arrays += array;
        checkLimit(++declarations, kMaxArrays, Formats::tr("arrays"));
    }
    if (isBareBytes(code) && end == 0) {
        CArray& array = source.arrays.emplace_back(CArray{.nearbySizes = source.sizes});
        readWords(code, 0, array);
    }
    return source;
}

} // namespace brick::editor::formats
