#include "pack/maze_rows.h"

#include "support/files.h"
#include "support/literals.h"

#include <QCoreApplication>

namespace brick {
namespace {

struct MazeText {
    Q_DECLARE_TR_FUNCTIONS(MazeText)
};

bool isPlainSymbol(QChar symbol) {
    return QStringView(u"#.o").contains(symbol) || kHeadSymbols.contains(symbol);
}

bool isCellSymbol(QChar symbol) {
    return isPlainSymbol(symbol) || tileFor(symbol);
}

/// Tells a row, even one with a slip in it, from a title or a comment.
bool looksLikeRow(const QString& cells) {
    const qsizetype known = std::ranges::count_if(cells, isCellSymbol);
    // The tiles' letters can spell words, such as "Backpack".
    return known * 4 >= cells.size() * 3 && (std::ranges::count_if(cells, isPlainSymbol) >= kBoardWidth / 4 ||
                                             (known == kBoardWidth && known == cells.size()));
}

} // namespace

QChar symbolOf(Tile tile) {
    return QLatin1Char(kTileSymbols[int(tile)]);
}

std::optional<Tile> tileFor(QChar symbol) {
    const qsizetype index =
        QLatin1String(kTileSymbols.data(), kTileCount).indexOf(symbol, 0, Qt::CaseInsensitive);
    return index < 0 ? std::nullopt : std::optional(Tile(index));
}

QStringList toRows(const Maze& maze) {
    QStringList rows(kBoardHeight, QString(kBoardWidth, u'.'));
    maze.tiles.forEach([&](Cell cell, Tile tile) { rows[cell.y()][cell.x()] = symbolOf(tile); });
    maze.walls.forEach([&](Cell wall) { rows[wall.y()][wall.x()] = u'#'; });
    rows[maze.start.y()][maze.start.x()] = kHeadSymbols[int(maze.heading)];
    return rows;
}

Result<Maze> mazeFromRows(const QStringList& rows, const QList<int>& lineNumbers) {
    const auto placeOfRow = [&](int y) {
        return lineNumbers.isEmpty() ? MazeText::tr("row %1").arg(y + 1)
                                     : MazeText::tr("line %1").arg(lineNumbers[y]);
    };
    const auto placeOfCell = [&](int x, int y) {
        return MazeText::tr("%1, column %2").arg(placeOfRow(y)).arg(x + 1);
    };
    if (rows.size() != kBoardHeight)
        return Problem{MazeText::tr("a maze has %1 rows of %2 cells, and this has %3 rows")
                           .arg(kBoardHeight)
                           .arg(kBoardWidth)
                           .arg(rows.size())};
    Maze maze;
    bool hasStart = false;
    for (int y = 0; y < kBoardHeight; ++y) {
        if (rows[y].size() != kBoardWidth)
            return Problem{
                MazeText::tr("a row has %1 cells, and this has %2").arg(kBoardWidth).arg(rows[y].size()),
                placeOfRow(y)};
        for (int x = 0; x < kBoardWidth; ++x) {
            if (rows[y][x] == u'#')
                maze.walls.insert(Cell::at(x, y));
            // Most cells are one of these, and need none of the searches below.
            if (rows[y][x] == u'#' || rows[y][x] == u'.')
                continue;
            const QChar symbol = rows[y][x].toLower();
            if (!isCellSymbol(symbol))
                return Problem{
                    MazeText::tr(
                        "'%1' is not one of # . o > < ^ v, or of the tiles * E k D a b c 2 4 6 8 x y p q")
                        .arg(rows[y][x]),
                    placeOfCell(x, y)};
            maze.tiles.set(Cell::at(x, y), tileFor(symbol).value_or(Tile::Floor));
            if (const qsizetype heading = kHeadSymbols.indexOf(symbol); heading >= 0) {
                if (std::exchange(hasStart, true))
                    return Problem{MazeText::tr("this is a second head; a maze has one"), placeOfCell(x, y)};
                maze.start = Cell::at(x, y);
                maze.heading = Direction(heading);
            }
        }
    }
    if (!hasStart)
        return Problem{MazeText::tr("there is no head; mark the start with one of > < ^ v")};
    return maze;
}

Result<Maze> mazeFromText(const QString& text) {
    QStringList rows;
    QList<int> lineNumbers;
    int lineNumber = 0;
    const QString lines = QString(text).replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n');
    for (const QStringView spaced : lines.tokenize(u'\n')) {
        ++lineNumber;
        QString line = spaced.toString();
        line.removeIf([](QChar symbol) { return symbol.isSpace(); });
        if (looksLikeRow(line.toLower())) {
            rows.append(line);
            lineNumbers.append(lineNumber);
        }
    }
    return mazeFromRows(rows, lineNumbers);
}

Result<Maze> readMazeFile(const QString& path) {
    constexpr qint64 kLargestMazeFile = 1 << 20;
    const auto bytes = readFile(path, kLargestMazeFile);
    if (!bytes)
        return bytes.problem();
    const auto text = decodeText(*bytes);
    const auto maze = text ? mazeFromText(*text) : text.problem();
    return maze ? maze : maze.problem().inFile(path);
}

} // namespace brick
