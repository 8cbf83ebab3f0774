// Mazes typed as text, of any size and in any of the usual alphabets.

#include "editor/formats/maps/map_formats.h"
#include "editor/formats/maps/text_grid.h"
#include "pack/maze_rows.h"
#include "support/literals.h"

#include <QRegularExpression>

namespace brick::editor::formats {
namespace {

/// A file's walls are in the alphabet that it uses most.
constexpr std::array<QStringView, 14> kWallAlphabets{
    u"#",    u"█▓▒■⬛◼🔳", u"1",    u"+-|─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬",
    u"Xx",   u"Ww",      u"*",    u"%",
    u"🧱", u"🟥",    u"🟦", u"🟧",
    u"🟪", u"🟫"};
/// Indexed by Direction.
constexpr QStringView kGridHeads = u">v<^";

/// An emoji is two QChars, so a character of the private use area stands in for it in a row of cells.
constexpr char32_t kFirstEmoji = 0x1f000;
constexpr char32_t kEmojiCount = 0x1000;
constexpr char32_t kFirstStandIn = 0xe000;

QString symbolOfCell(QChar cell) {
    const char32_t emoji = cell.unicode() - kFirstStandIn + kFirstEmoji;
    return cell.unicode() >= kFirstStandIn && emoji < kFirstEmoji + kEmojiCount ? QString::fromUcs4(&emoji, 1)
                                                                                : QString(cell);
}

const QString& floorSymbols() {
    static const QString symbols = cellsOf(u" .0_·oO⬜◻□░🟩");
    return symbols;
}

qsizetype countOf(QStringView text, QStringView symbols) {
    return std::count_if(text.begin(), text.end(), [&](QChar symbol) { return symbols.contains(symbol); });
}

/// The lines between the titles at the top and the notes at the bottom.
QList<GridRow> gridLines(InputFile& input) {
    static const QRegularExpression sizeHeader(uR"(^\s*+(\d{1,4}\s*[ \t,x×]\s*\d{1,4}|```)\s*+$)"_s);
    static const QRegularExpression comment(uR"(^\s*+(//|;|# ))"_s);
    const QList<QStringView> lines = input.lines();
    QList<GridRow> rows;
    std::optional<qsizetype> interruption;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QStringView line = lines[index];
        if (line.trimmed().isEmpty() && (rows.isEmpty() || interruption))
            continue;
        checkLimit(line.size(), 8 * kMaxMapSide, Formats::tr("characters a line"));
        if (hasWords(line) || line.trimmed() == u"```") {
            if (!rows.isEmpty() && !interruption && !comment.match(line.toString()).hasMatch())
                interruption = index;
            continue;
        }
        // A line that gives the size, or that underlines a title.
        const bool isUnderline =
            index > 0 && hasWords(lines[index - 1]) && countOf(line, u"=- ") == line.size();
        if (rows.isEmpty() && (isUnderline || sizeHeader.match(line.toString()).hasMatch()))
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

QList<GridRow> gridRows(InputFile& input) {
    QList<GridRow> rows = gridLines(input);
    for (GridRow& row : rows)
        row.cells = cellsOf(row.cells);
    // An empty line is a row of free cells only where other rows have lost their last spaces too.
    QList<GridRow> filled = rows;
    filled.removeIf([](const GridRow& row) { return row.cells.isEmpty(); });
    if (areEven(filled))
        rows = filled;
    dropSpacing(rows);
    return rows;
}

/// Spaces at the ends of rows are cells as far as most rows have them, unless they lie beyond a straight
/// edge.
int gridWidth(const QList<GridRow>& rows, InputFile& input) {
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
    input.remark(Formats::tr("The spaces at the ends of the rows were taken as free cells."));
    return int(lengths[lengths.size() / 2]);
}

QString wallAlphabet(QStringView cells) {
    return cellsOf(std::ranges::max(kWallAlphabets, {}, [&](QStringView symbols) {
        // Lines drawn with dashes give way to any `#`, since dashes also serve as floor.
        return symbols.startsWith(u'+') && cells.contains(u'#') ? 0 : countOf(cells, cellsOf(symbols));
    }));
}

/// A maze with tiles, in Brickphone's own text. Elsewhere its letters would be words or walls.
std::optional<Maze> mazeWithTiles(InputFile& input) {
    constexpr int kLongestText = 1 << 16;
    constexpr int kFewestWalls = 30;
    const auto maze = mazeFromText(input.text().size() <= kLongestText ? input.text() : QString());
    if (!maze || !maze->hasTiles())
        return std::nullopt;
    // Other programs draw their walls with X or *.
    for (const Tile tile : {Tile::ShutterX, Tile::Food}) {
        Maze rest = *maze;
        const CellSet cells = rest.tiles.cellsOf(tile);
        cells.forEach([&](Cell cell) { rest.put(cell, Tile::Floor); });
        if (cells.size() >= kFewestWalls && rest.walls.isEmpty() && !rest.hasTiles())
            return std::nullopt;
    }
    return *maze;
}

TileMap mapOf(const Maze& maze) {
    const auto pointOf = [](Cell cell) { return QPoint(cell.x(), cell.y()); };
    TileMap map{.size = QSize(kBoardWidth, kBoardHeight), .start = Start{pointOf(maze.start), maze.heading}};
    Grid walls({{}, *map.size});
    maze.walls.forEach([&](Cell wall) { walls.set(pointOf(wall)); });
    maze.tiles.forEach([&](Cell cell, Tile tile) { map.tiles.emplace_back(pointOf(cell), tile); });
    map.layers += {Formats::tr("Walls"), true, {walls}};
    return map;
}

} // namespace

bool hasWords(QStringView line) {
    static const QRegularExpression word(
        uR"(^\s*+(?://|;\s*+\p{L}|# (?-i)[a-np-z]{2}[^#]*$)|[^\P{L}ovxw]\p{L}{2}|\p{L}[^\P{L}ovxw]\p{L}|\p{L}{2}[^\P{L}ovxw])"_s,
        QRegularExpression::CaseInsensitiveOption);
    // Three ghosts in a pen are no word.
    static const QRegularExpression marks(uR"(^[^\p{Ll}]*+$(?<=#)(?<!\s#))"_s);
    const QString text = line.toString();
    return word.match(text).hasMatch() && !(line.count(u'#') > 1 && marks.match(text).hasMatch());
}

QString cellsOf(QStringView symbols) {
    QString cells;
    bool isJoined = false;
    for (const char32_t symbol : symbols.toUcs4()) {
        constexpr char32_t kJoiner = 0x200d;
        const bool isSkinTone = symbol >= 0x1f3fb && symbol <= 0x1f3ff;
        if (std::exchange(isJoined, symbol == kJoiner) || isJoined || isSkinTone || QChar::isMark(symbol))
            continue;
        if (const qsizetype arrow = std::u32string_view(U"→↓←↑➡⬇⬅⬆").find(symbol); arrow >= 0)
            cells += kGridHeads[arrow % 4];
        else if (symbol >= kFirstEmoji && symbol < kFirstEmoji + kEmojiCount)
            cells += QChar(char16_t(symbol - kFirstEmoji + kFirstStandIn));
        else
            cells += QChar::requiresSurrogates(symbol) ? QChar(u'?') : QChar(char16_t(symbol));
    }
    return cells;
}

bool looksLikeMaze(QString cells) {
    cells.removeIf([](QChar symbol) { return symbol.isSpace(); });
    const qsizetype known =
        countOf(cells, wallAlphabet(cells)) + countOf(cells, floorSymbols()) + countOf(cells, u"-=");
    return known >= 2 && known * 2 >= cells.size();
}

bool isTextGrid(InputFile& input) {
    if (mazeWithTiles(input))
        return true;
    constexpr int kSampleLength = 20'000;
    QString cells;
    int rows = 0;
    int prose = 0;
    for (const QStringView line : QStringView(input.text()).left(kSampleLength).split(u'\n')) {
        if (line.trimmed().isEmpty())
            continue;
        const bool isRow = !hasWords(line);
        ++(isRow ? rows : prose);
        if (isRow)
            cells += cellsOf(line);
    }
    // Brackets and commas belong to a table, and must not become cells if that was not understood.
    const bool isPunctuated = countOf(cells, u",;[]{}\"") * 4 > cells.size() - cells.count(u' ');
    return rows >= 2 && rows >= prose && !isPunctuated && looksLikeMaze(cells);
}

FileContent readTextGrid(InputFile& input) {
    const auto maze = mazeWithTiles(input);
    return maze ? mapOf(*maze) : mapFromRows(gridRows(input), input);
}

TileMap mapFromRows(const QList<GridRow>& rows, InputFile& input) {
    if (input.encodingProblem() && std::ranges::any_of(rows, [](const GridRow& row) {
            return row.cells.contains(QChar::ReplacementCharacter);
        }))
        fail(*input.encodingProblem());
    const QSize size(gridWidth(rows, input), int(rows.size()));
    if (size.isEmpty())
        refuse(Formats::tr("the maze has no rows"));
    checkLimit(std::max(size.width(), size.height()), kMaxMapSide, Formats::tr("tiles a side"));
    QString sample;
    for (const GridRow& row : rows)
        sample += sample.size() < 20'000 ? row.cells : QString();
    const QString wallSymbols = wallAlphabet(sample);
    const bool hasSpaces = sample.contains(u' ');

    TileMap map{.size = size};
    Grid walls({{}, size});
    QString unknownSymbols;
    bool hasOtherHeads = false;
    constexpr int kMostListed = 20;
    for (int y = 0; y < size.height(); ++y) {
        const QString& cells = rows[y].cells;
        if (cells.contains(u'\t') && !cells.endsWith(u'\t'))
            refuse(Formats::tr("a tab stands for an unknown number of cells; use spaces or dots"),
                   placeOfLine(rows[y].line));
        if (cells.size() < size.width() && !hasSpaces)
            input.remark(
                Formats::tr("Line %1 is short, and was filled up with free cells.").arg(rows[y].line + 1));
        for (int x = 0; x < std::min<qsizetype>(cells.size(), size.width()); ++x) {
            const QChar symbol = cells[x];
            if (wallSymbols.contains(symbol))
                walls.set({x, y});
            else if (symbol.isSpace() || floorSymbols().contains(symbol))
                continue;
            else if (const qsizetype heading = kGridHeads.indexOf(symbol.toLower());
                     heading >= 0 && !map.start)
                map.start = {{x, y}, Direction(heading)};
            else if (heading >= 0)
                hasOtherHeads = true;
            else if (unknownSymbols.size() < 2 * kMostListed &&
                     !unknownSymbols.contains(symbolOfCell(symbol)))
                unknownSymbols += u' ' + symbolOfCell(symbol);
        }
    }
    if (hasOtherHeads)
        input.remark(Formats::tr("It has more than one head. The first was kept, at column %1, row %2 of "
                                 "the file's grid; the others became free cells.")
                         .arg(map.start->cell.x() + 1)
                         .arg(map.start->cell.y() + 1));
    if (!unknownSymbols.isEmpty())
        input.remark(Formats::tr("These symbols were taken as free cells: %1").arg(unknownSymbols.trimmed()));
    map.layers += {Formats::tr("Walls"), true, {walls}};
    return map;
}

} // namespace brick::editor::formats
