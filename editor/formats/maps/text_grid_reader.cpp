// Mazes typed as text, of any size and in any of the usual alphabets.

#include "editor/formats/readers.h"
#include "support/literals.h"

#include <QRegularExpression>

namespace brick::editor::formats {
namespace {

/// A file's walls are in the alphabet that it uses most.
constexpr std::array<QStringView, 8> kWallAlphabets{u"#",  u"█▓▒■⬛", u"1", u"+-|─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬",
                                                    u"Xx", u"Ww",    u"*", u"%"};
constexpr QStringView kFloorSymbols = u" .0_·oO⬜□░";
/// Indexed by Direction.
constexpr QStringView kGridHeads = u">v<^";

struct GridRow {
    QString cells;
    qsizetype line = 0;
};

qsizetype countOf(QStringView text, QStringView symbols) {
    return std::count_if(text.begin(), text.end(), [&](QChar symbol) { return symbols.contains(symbol); });
}

/// A title or a comment has a word in it; a row has at most a few marks, or a snake.
bool hasWords(QStringView line) {
    static const QRegularExpression word(
        uR"(^\s*+(?://|;\s*+\p{L}|# (?-i)[a-np-z]{2}[^#]*$)|[^\P{L}ovxw]\p{L}{2}|\p{L}[^\P{L}ovxw]\p{L}|\p{L}{2}[^\P{L}ovxw])"_s,
        QRegularExpression::CaseInsensitiveOption);
    // Three ghosts in a pen are no word.
    static const QRegularExpression marks(uR"(^[^\p{Ll}]*+$(?<=#)(?<!\s#))"_s);
    return word.match(line).hasMatch() && !(line.count(u'#') > 1 && marks.match(line).hasMatch());
}

/// The lines between the titles at the top and the notes at the bottom.
QList<GridRow> gridLines(Source& source) {
    static const QRegularExpression sizeHeader(uR"(^\s*+(\d{1,4}\s*[ \t,x×]\s*\d{1,4}|```)\s*+$)"_s);
    static const QRegularExpression comment(uR"(^\s*+(//|;|# ))"_s);
    const QList<QStringView> lines = source.lines();
    QList<GridRow> rows;
    std::optional<qsizetype> interruption;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QStringView line = lines[index];
        if (line.trimmed().isEmpty() && (rows.isEmpty() || interruption))
            continue;
        checkLimit(line.size(), 3 * kMaxMapSide, Formats::tr("characters a line"));
        if (hasWords(line) || line.trimmed() == u"```") {
            if (!rows.isEmpty() && !interruption && !comment.match(line).hasMatch())
                interruption = index;
            continue;
        }
        // A line that gives the size, or that underlines a title.
        const bool isUnderline =
            index > 0 && hasWords(lines[index - 1]) && countOf(line, u"=- ") == line.size();
        if (rows.isEmpty() && (isUnderline || sizeHeader.match(line).hasMatch()))
            continue;
        if (interruption)
            refuse(Formats::tr("'%1' is not a row of the maze").arg(excerpt(lines[*interruption])),
                   placeOfLine(*interruption));
        rows += {line.toString(), index};
        checkLimit(rows.size(), 2 * kMaxMapSide, Formats::tr("lines"));
    }
    while (!rows.isEmpty() && rows.last().cells.trimmed().isEmpty())
        rows.removeLast();
    return rows;
}

bool areEven(const QList<GridRow>& rows) {
    return std::ranges::all_of(
        rows, [&](const GridRow& row) { return row.cells.size() == rows.first().cells.size(); });
}

/// As a spreadsheet saves a grid: one symbol or none between separators.
bool joinFields(QList<GridRow>& rows, QChar separator) {
    QList<GridRow> joined;
    for (const GridRow& row : std::as_const(rows)) {
        GridRow& cells = joined.emplace_back(GridRow{{}, row.line});
        for (const QStringView field : QStringView(row.cells).tokenize(separator)) {
            if (field.trimmed().size() > 1)
                return false;
            cells.cells += field.trimmed().isEmpty() ? u' ' : field.trimmed().front();
        }
    }
    rows = joined;
    return true;
}

/// Where the floor has a symbol of its own, spaces only indent the rows or keep the cells apart.
void dropSpacing(QList<GridRow>& rows) {
    QList<GridRow> dense;
    bool hasFloor = false;
    bool hasInnerSpaces = false;
    for (const GridRow& row : std::as_const(rows)) {
        QString cells = row.cells;
        cells.removeIf([](QChar symbol) { return symbol.isSpace(); });
        hasFloor = hasFloor || countOf(cells, u".0_·⬜□░") > 0;
        hasInnerSpaces = hasInnerSpaces || cells.size() != row.cells.trimmed().size();
        if (!cells.isEmpty())
            dense += {cells, row.line};
    }
    if (hasFloor && (areEven(dense) || !hasInnerSpaces))
        rows = dense;
}

QList<GridRow> gridRows(Source& source) {
    QList<GridRow> rows = gridLines(source);
    // An empty line is a row of free cells only where other rows have lost their last spaces too.
    QList<GridRow> filled = rows;
    filled.removeIf([](const GridRow& row) { return row.cells.isEmpty(); });
    if (joinFields(filled, u',') || joinFields(filled, u';') || joinFields(filled, u'\t') || areEven(filled))
        rows = filled;
    dropSpacing(rows);
    return rows;
}

/// Spaces at the ends of rows are cells as far as most rows have them, unless they lie beyond a straight
/// edge.
int gridWidth(const QList<GridRow>& rows, Source& source) {
    QList<qsizetype> lengths;
    QList<qsizetype> ends;
    for (const GridRow& row : rows) {
        lengths += row.cells.size();
        const QStringView content = QStringView(row.cells).trimmed();
        ends += content.isEmpty() ? 0 : content.end() - row.cells.constData();
    }
    std::ranges::sort(lengths);
    std::ranges::sort(ends);
    if (rows.isEmpty() || ends.first() == ends.last() || lengths[lengths.size() / 2] <= ends.last())
        return int(ends.value(ends.size() - 1));
    source.remark(Formats::tr("The spaces at the ends of the rows were taken as free cells."));
    return int(lengths[lengths.size() / 2]);
}

QStringView wallAlphabet(QStringView text) {
    return *std::ranges::max_element(kWallAlphabets, {}, [&](QStringView symbols) {
        // Lines drawn with dashes give way to any `#`, since dashes also serve as floor.
        return symbols.startsWith(u'+') && text.contains(u'#') ? 0 : countOf(text, symbols);
    });
}

} // namespace

bool isTextGrid(Source& source) {
    constexpr int kReach = 20'000;
    QString cells;
    int rows = 0;
    int prose = 0;
    for (const QStringView line : QStringView(source.text()).left(kReach).split(u'\n')) {
        if (line.trimmed().isEmpty())
            continue;
        const bool isRow = !hasWords(line);
        ++(isRow ? rows : prose);
        if (isRow)
            cells += line;
    }
    cells.removeIf([](QChar symbol) { return symbol.isSpace() || symbol == u',' || symbol == u';'; });
    const qsizetype known =
        countOf(cells, wallAlphabet(cells)) + countOf(cells, kFloorSymbols) + countOf(cells, u"-=");
    return rows >= 2 && rows >= prose && known >= 2 && known * 2 >= cells.size();
}

Content readTextGrid(Source& source) {
    const QList<GridRow> rows = gridRows(source);
    const QSize size(gridWidth(rows, source), int(rows.size()));
    if (size.isEmpty())
        refuse(Formats::tr("the maze has no rows"));
    checkLimit(std::max(size.width(), size.height()), kMaxMapSide, Formats::tr("tiles a side"));
    QString sample;
    for (const GridRow& row : rows)
        sample += sample.size() < 20'000 ? row.cells : QString();
    const QStringView wallSymbols = wallAlphabet(sample);
    const bool hasSpaces = sample.contains(u' ');

    TileMap map{.size = size};
    Grid walls({{}, size});
    QString strangers;
    bool hasOtherHeads = false;
    constexpr int kMostStrangers = 20;
    for (int y = 0; y < size.height(); ++y) {
        const QString& cells = rows[y].cells;
        if (cells.contains(u'\t') && !cells.endsWith(u'\t'))
            refuse(Formats::tr("a tab stands for an unknown number of cells; use spaces or dots"),
                   placeOfLine(rows[y].line));
        if (cells.size() < size.width() && !hasSpaces)
            source.remark(
                Formats::tr("Line %1 is short, and was filled up with free cells.").arg(rows[y].line + 1));
        for (int x = 0; x < std::min<qsizetype>(cells.size(), size.width()); ++x) {
            const QChar symbol = cells[x];
            if (wallSymbols.contains(symbol))
                walls.set({x, y});
            else if (symbol.isSpace() || kFloorSymbols.contains(symbol))
                continue;
            else if (const qsizetype heading = kGridHeads.indexOf(symbol.toLower());
                     heading >= 0 && !map.start)
                map.start = {{x, y}, Direction(heading)};
            else if (heading >= 0)
                hasOtherHeads = true;
            else if (strangers.size() < 2 * kMostStrangers && !strangers.contains(symbol))
                strangers += QString(u' ') + symbol;
        }
    }
    if (hasOtherHeads)
        source.remark(Formats::tr("It has more than one head. The first was kept, at column %1, row %2 of "
                                  "the file's grid; the others became free cells.")
                          .arg(map.start->cell.x() + 1)
                          .arg(map.start->cell.y() + 1));
    if (!strangers.isEmpty())
        source.remark(Formats::tr("These symbols were taken as free cells: %1").arg(strangers.trimmed()));
    map.layers += {Formats::tr("Walls"), true, {walls}};
    return map;
}

} // namespace brick::editor::formats
