#include "core/engine/tint.h"
#include "core/pack/builtin.h"
#include "core/snake/tile_art.h"
#include "editor/formats/maps/map_formats.h"
#include "editor/formats/maps/tiled_builder.h"
#include "editor/formats/pictures/picture_formats.h"
#include "pack/maze_rows.h"
#include "support/literals.h"

#include <QVariant>
#include <QXmlStreamWriter>

namespace brick::editor::formats {
namespace {

constexpr int kTileSide = 16;

using XmlAttributes = std::initializer_list<std::pair<const char*, QVariant>>;

void openElement(QXmlStreamWriter& xml, const char* name, XmlAttributes attributes = {}) {
    xml.writeStartElement(QLatin1String(name));
    for (const auto& [key, value] : attributes)
        xml.writeAttribute(QLatin1String(key), value.toString());
}

void closeElements(QXmlStreamWriter& xml, int count) {
    for (; count > 0; --count)
        xml.writeEndElement();
}

/// A wall, or a tile in the built-in art.
QImage tilesetPicture(const PackView& pack, Tile tile) {
    Canvas canvas;
    if (tile == Tile::Floor)
        Painter(canvas).fill(Canvas::kBounds);
    else
        snake::drawTile(Painter(canvas), pack, tile, snake::roleOf(tile), 0, {});
    const Colour ink =
        inkOf({.colouring = Colouring::Coloured}, tile == Tile::Floor ? Scene::Mark() : snake::markOf(tile));
    QImage image(kCellSize, kCellSize, QImage::Format_RGB32);
    for (int y = 0; y < kCellSize; ++y) {
        for (int x = 0; x < kCellSize; ++x) {
            const Colour colour = canvas.isInk({x, y}) ? ink : Palette().paper;
            image.setPixel(x, y, qRgb(colour.red, colour.green, colour.blue));
        }
    }
    return image;
}

/// The wall comes first, and then each Tile at its own number. Their pictures are inside, so the map needs no
/// other file.
void writeTileset(QXmlStreamWriter& xml) {
    const PackView pack = openBuiltinPack();
    openElement(xml, "tileset",
                {{"firstgid", 1},
                 {"name", "Snake"},
                 {"tilewidth", kTileSide},
                 {"tileheight", kTileSide},
                 {"tilecount", kTileCount},
                 {"columns", 0}});
    for (int id = 0; id < kTileCount; ++id) {
        openElement(xml, "tile", {{"id", id}, {"type", id == 0 ? "wall" : kTileClasses[id]}});
        openElement(xml, "image", {{"format", "png"}, {"width", kTileSide}, {"height", kTileSide}});
        openElement(xml, "data", {{"encoding", "base64"}});
        xml.writeCharacters(
            QString::fromLatin1(encodePng(tilesetPicture(pack, Tile(id)), kTileSide / kCellSize).toBase64()));
        closeElements(xml, 3);
    }
    closeElements(xml, 1);
}

int tiledIdOf(const Maze& maze, Cell cell) {
    return maze.walls.contains(cell) || maze.tiles[cell] != Tile::Floor ? 1 + int(maze.tiles[cell]) : 0;
}

} // namespace

Exported writeMazeText(const Asset<Maze>& maze, const ExportOptions& /*options*/) {
    return {(toRows(maze.content).join(u'\n') + u'\n').toLatin1()};
}

Exported writeTmx(const Asset<Maze>& maze, const ExportOptions& /*options*/) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
    openElement(xml, "map",
                {{"version", "1.8"},
                 {"orientation", "orthogonal"},
                 {"renderorder", "right-down"},
                 {"width", kBoardWidth},
                 {"height", kBoardHeight},
                 {"tilewidth", kTileSide},
                 {"tileheight", kTileSide},
                 {"infinite", 0},
                 {"backgroundcolor", hexOf(Palette().paper)},
                 {"nextlayerid", 3},
                 {"nextobjectid", 2}});
    writeTileset(xml);

    openElement(xml, "layer",
                {{"id", 1}, {"name", "Walls"}, {"width", kBoardWidth}, {"height", kBoardHeight}});
    openElement(xml, "data", {{"encoding", "csv"}});
    QString tiles;
    for (int index = 0; index < kCellCount; ++index)
        tiles += u"%1%2,"_s.arg(index % kBoardWidth == 0 ? u"\n"_s : QString())
                     .arg(tiledIdOf(maze.content, Cell::number(index)));
    xml.writeCharacters(tiles.chopped(1) + u'\n');
    closeElements(xml, 2);

    const Cell start = maze.content.start;
    openElement(xml, "objectgroup", {{"id", 2}, {"name", "Snake"}});
    openElement(xml, "object",
                {{"id", 1},
                 {"name", "start"},
                 {"x", start.x() * kTileSide + kTileSide / 2},
                 {"y", start.y() * kTileSide + kTileSide / 2}});
    openElement(xml, "properties");
    openElement(
        xml, "property",
        {{"name", "heading"}, {"value", QString::fromUtf16(kHeadingNames[int(maze.content.heading)])}});
    closeElements(xml, 2);
    openElement(xml, "point");
    xml.writeEndDocument();
    return {bytes};
}

Exported writeMazePng(const Asset<Maze>& maze, const ExportOptions& options) {
    QImage image(kBoardWidth, kBoardHeight, QImage::Format_RGB32);
    image.fill(Qt::white);
    maze.content.walls.forEach([&](Cell wall) { image.setPixel(wall.x(), wall.y(), qRgb(0, 0, 0)); });
    image.setText(
        kStartKey,
        u"%1 %2 %3"_s.arg(maze.content.start.x()).arg(maze.content.start.y()).arg(int(maze.content.heading)));
    Exported exported{encodePng(image, options.scale)};
    if (maze.content.hasTiles())
        exported.remarks +=
            Formats::tr("A picture holds only the walls. Text and Tiled maps hold the tiles too.");
    return exported;
}

} // namespace brick::editor::formats
