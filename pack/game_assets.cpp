#include "pack/game_assets.h"

#include "pack/asset_name.h"
#include "pack/linked_path.h"
#include "support/files.h"
#include "support/literals.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace brick {
namespace {

struct GameAssets {
    Q_DECLARE_TR_FUNCTIONS(GameAssets)
};

} // namespace

QString sourceFromText(QString text) {
    if (text.startsWith(QChar::ByteOrderMark))
        text.remove(0, 1);
    text.replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n');
    return text.endsWith(u'\n') ? text.chopped(1) : text;
}

Result<QString> linkedPath(const QString& packPath, const QString& file) {
    auto path = pathInPackFolder(packPath, file);
    if (!path || !path->endsWith(u".lua", Qt::CaseInsensitive))
        return Problem{
            .cause = GameAssets::tr("a linked script must be a .lua file in or below the pack's folder"),
            .file = file};
    return path;
}

Result<QString> readLinkedSource(const QString& packPath, const QString& file) {
    const auto path = linkedPath(packPath, file);
    if (!path)
        return path.problem();
    if (!QFileInfo(*path).isFile())
        return Problem{.cause = GameAssets::tr("there is no such file"), .file = *path};
    const auto bytes = readFile(*path, limits::kImageBytes);
    const auto text = bytes ? decodeText(*bytes) : bytes.problem();
    if (!text)
        return text.problem().inFile(*path);
    return sourceFromText(*text);
}

GameMap GameMap::resized(int newColumns, int newRows) const {
    GameMap map{.sprite = sprite, .columns = newColumns, .rows = newRows, .flags = flags, .objects = objects};
    for (int row = 0; row < std::min(rows, newRows); ++row)
        for (int column = 0; column < std::min(columns, newColumns); ++column)
            map.set({column, row}, at({column, row}));
    map.objects.removeIf([&](const MapObject& object) { return !map.bounds().contains(object.cell()); });
    return map;
}

bool GameMap::isValid() const {
    return std::min(columns, rows) > 0 && std::max(columns, rows) <= MapView::kLongestSide &&
           cells.size() == qsizetype(columns) * rows && objects.size() <= MapView::kMostObjects &&
           isValidName(sprite);
}

MapObject makeMapObject(const QString& name, Point cell) {
    MapObject object{.column = std::uint8_t(cell.x), .row = std::uint8_t(cell.y)};
    int length = int(object.paddedName.size());
    while (cutName(name, length).toUtf8().size() > qsizetype(object.paddedName.size()))
        --length;
    std::ranges::copy(cutName(name, length).toUtf8(), object.paddedName.begin());
    return object;
}

QStringList toRows(const GameMap& map) {
    const qsizetype width = QString::number(std::ranges::max(map.cells)).size();
    QStringList rows;
    for (int row = 0; row < map.rows; ++row) {
        QStringList cells;
        for (const MapTile tile : map.cells.mid(row * map.columns, map.columns))
            cells += (tile == 0 ? u"."_s : QString::number(tile)).rightJustified(width);
        rows += cells.join(u' ');
    }
    return rows;
}

Result<GameMap> mapFromRows(const QStringList& rows) {
    const Problem wrongSize{GameAssets::tr("a map is from 1x1 to %1x%1").arg(MapView::kLongestSide)};
    if (rows.isEmpty() || rows.size() > MapView::kLongestSide)
        return wrongSize;
    GameMap map{.columns = MapView::kLongestSide, .rows = int(rows.size())};
    int widest = 0;
    for (int row = 0; row < map.rows; ++row) {
        int column = 0;
        for (const QString line = rows[row].simplified();
             const QStringView word : line.tokenize(u' ', Qt::SkipEmptyParts)) {
            bool isTile = true;
            const ushort tile = word == u"." ? 0 : word.toUShort(&isTile);
            if (!isTile || tile > MapView::kMostTiles)
                return Problem{GameAssets::tr("\"%1\" is not . or a tile from 1 to %2")
                                   .arg(cutName(word.toString()), QString::number(MapView::kMostTiles)),
                               GameAssets::tr("row %1").arg(row + 1)};
            if (column == map.columns)
                return wrongSize;
            map.set({column++, row}, MapTile(tile));
        }
        widest = std::max(widest, column);
    }
    if (widest == 0)
        return wrongSize;
    return map.resized(widest, map.rows);
}

} // namespace brick
