#include "editor/grid/sheet.h"

#include "core/engine/canvas.h"
#include "pack/maze_rows.h"

#include <QStringList>

namespace brick::editor {

Direction directionOf(Point offset) {
    if (std::abs(offset.x) >= std::abs(offset.y))
        return offset.x > 0 ? Direction::Right : Direction::Left;
    return offset.y > 0 ? Direction::Down : Direction::Up;
}

Pixel transformedInk(Pixel ink, Transform transform) {
    const Tile tile = tileOf(ink);
    if (const auto way = wayOf(tile))
        return inkOf(oneWay(directionOf(transform.map(offsetOf(*way), 1, 1))));
    if (isPatroller(tile) && transform.quarterTurns % 2 == 1)
        return inkOf(tile == Tile::PatrollerAcross ? Tile::PatrollerDown : Tile::PatrollerAcross);
    return ink;
}

Sheet Sheet::copied(Rect area) const {
    const Point corner{area.x, area.y};
    Sheet piece{.picture = Picture(area.width, area.height), .isMap = isMap};
    forEachPoint(area, [&](Point point) { piece.picture.set(point - corner, picture.at(point)); });
    if (marker && area.contains(marker->at))
        piece.marker = {marker->at - corner, marker->heading};
    return piece;
}

Sheet Sheet::pasted(const Sheet& piece, Point at) const {
    Sheet result = *this;
    forEachPoint(bounds().intersected({at.x, at.y, piece.picture.width(), piece.picture.height()}),
                 [&](Point point) { result.picture.set(point, piece.picture.at(point - at)); });
    if (marker && piece.marker && bounds().contains(piece.marker->at + at))
        result.marker = {piece.marker->at + at, piece.marker->heading};
    return result;
}

Sheet Sheet::filled(Rect area, Pixel pixel) const {
    return pasted({Picture(area.width, area.height, pixel)}, {area.x, area.y});
}

Sheet Sheet::transformed(Transform transform) const {
    Sheet result{.picture = picture.transformed(transform), .isMap = isMap};
    forEachPoint(isMap ? Rect() : result.bounds(), [&](Point point) {
        result.picture.set(point, transformedInk(result.picture.at(point), transform));
    });
    if (marker) {
        const auto map = [&](Point point) { return transform.map(point, picture.width(), picture.height()); };
        const Point at = map(marker->at);
        result.marker = {at, directionOf(map(marker->at + offsetOf(marker->heading)) - at)};
    }
    return result;
}

Sheet Sheet::shifted(Point offset) const {
    const auto wrap = [](int value, int size) { return (value % size + size) % size; };
    const auto map = [&](Point point) {
        return Point{wrap(point.x + offset.x, picture.width()), wrap(point.y + offset.y, picture.height())};
    };
    Sheet result = *this;
    forEachPoint(bounds(), [&](Point point) { result.picture.set(map(point), picture.at(point)); });
    if (result.marker)
        result.marker->at = map(result.marker->at);
    return result;
}

Sheet Sheet::inverted(Pixel blank) const {
    const Pixel light = picture.pixels().contains(Pixel::Paper) ? Pixel::Paper : blank;
    Sheet result = *this;
    forEachPoint(bounds(), [&](Point point) {
        const Pixel pixel = picture.at(point);
        if (pixel == Pixel::Ink)
            result.picture.set(point, light);
        else if (pixel == light)
            result.picture.set(point, Pixel::Ink);
        else if (pixel < Pixel::Ink)
            result.picture.set(point, Pixel(int(Pixel::Ink) - int(pixel)));
    });
    return result;
}

QString Sheet::toText() const {
    QStringList rows(picture.height());
    forEachPoint(bounds(), [&](Point point) {
        const Pixel ink = picture.at(point);
        rows[point.y] += tileOf(ink) == Tile::Floor ? symbolOf(ink) : symbolOf(tileOf(ink));
    });
    if (marker)
        rows[marker->at.y][marker->at.x] = kHeadSymbols[int(marker->heading)];
    return rows.join(u'\n') + u'\n';
}

std::optional<Sheet> Sheet::fromText(const QString& text, Pixel blank, bool hasTiles) {
    // Rows copied out of a pack file come with its indentation, quotes and commas.
    constexpr qsizetype kLongestText = 1 << 16;
    if (text.size() > kLongestText)
        return std::nullopt;
    QStringList rows = text.toLower().replace(u'\r', u'\n').split(u'\n');
    qsizetype width = 0;
    for (QString& row : rows) {
        row.removeIf([](QChar symbol) { return symbol.isSpace() || symbol == u'"' || symbol == u','; });
        width = std::max(width, row.size());
    }
    rows.removeAll(QString());
    if (width == 0 || width > Canvas::kWidth || rows.size() > Canvas::kWidth)
        return std::nullopt;

    Sheet sheet{Picture(int(width), int(rows.size()), blank)};
    for (int y = 0; y < rows.size(); ++y) {
        for (int x = 0; x < rows[y].size(); ++x) {
            const QChar symbol = rows[y][x];
            if (const auto tile = tileFor(symbol); tile && hasTiles)
                sheet.picture.set({x, y}, inkOf(*tile));
            else if (const auto pixel = pixelFor(symbol))
                sheet.picture.set({x, y}, *pixel);
            else if (kHeadSymbols.contains(symbol))
                sheet.marker = {{x, y}, Direction(kHeadSymbols.indexOf(symbol))};
            else if (symbol != u'o')
                return std::nullopt;
        }
    }
    return sheet;
}

Sheet Sheet::ofTiles(const GameMap& map) {
    Sheet sheet{.picture = Picture(map.columns, map.rows), .isMap = true};
    forEachPoint(map.bounds(), [&](Point cell) { sheet.picture.set(cell, Pixel(map.at(cell))); });
    return sheet;
}

std::optional<Sheet> Sheet::fromTileText(const QString& text) {
    const auto map = mapFromRows(QString(text).remove(u'"').replace(u',', u' ').trimmed().split(u'\n'));
    return map ? std::optional(ofTiles(*map)) : std::nullopt;
}

GameMap Sheet::toTiles() const {
    GameMap map{.columns = picture.width(), .rows = picture.height()};
    forEachPoint(bounds(), [&](Point cell) { map.set(cell, MapTile(picture.at(cell))); });
    return map;
}

} // namespace brick::editor
