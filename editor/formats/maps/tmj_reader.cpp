#include "editor/formats/maps/map_formats.h"
#include "editor/formats/maps/tiled_builder.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace brick::editor::formats {
namespace {

QSize jsonSize(const QJsonObject& object) {
    return {object[u"width"].toInt(), object[u"height"].toInt()};
}

void readJsonTiles(TiledBuilder& map, const QJsonObject& holder, QPoint corner, const QString& compression) {
    map.addChunk(corner, jsonSize(holder));
    if (const QJsonValue data = holder[u"data"]; data.isString())
        map.addBase64(data.toString(), compression);
    else
        for (const QJsonArray ids = data.toArray(); const QJsonValue id : ids)
            map.addTile(quint32(id.toInteger()));
    map.endChunk();
}

TiledBuilder::Placement jsonPlacement(const QJsonObject& json) {
    return {json[u"visible"].toBool(true),
            json[u"opacity"].toDouble(1),
            {json[u"offsetx"].toDouble(), json[u"offsety"].toDouble()}};
}

void readJsonObject(TiledBuilder& map, const QJsonObject& json, const TiledBuilder::Placement& layer) {
    TiledBuilder::Object object{.name = json[u"name"].toString(),
                                .type = json[u"type"].toString() + json[u"class"].toString(),
                                .templateFile = json[u"template"].toString(),
                                .position = {json[u"x"].toDouble(), json[u"y"].toDouble()},
                                .size = {json[u"width"].toDouble(), json[u"height"].toDouble()},
                                .rotation = json[u"rotation"].toDouble(),
                                .tile = quint32(json[u"gid"].toInteger())};
    for (const QJsonArray properties = json[u"properties"].toArray(); const QJsonValue property : properties)
        object.properties.insert(property[u"name"].toString().toLower(),
                                 property[u"value"].toVariant().toString());
    map.addObject(object, jsonPlacement(json).within(layer));
}

void readJsonGroup(TiledBuilder& map, const QJsonObject& group, const TiledBuilder::Placement& outer,
                   int depth) {
    checkLimit(depth, TiledBuilder::kMaxDepth, Formats::tr("nested groups"));
    for (const QJsonArray layers = group[u"layers"].toArray(); const QJsonValue value : layers) {
        const QJsonObject layer = value.toObject();
        const TiledBuilder::Placement placed = jsonPlacement(layer).within(outer);
        readJsonGroup(map, layer, placed, depth + 1);
        for (const QJsonArray objects = layer[u"objects"].toArray(); const QJsonValue object : objects)
            readJsonObject(map, object.toObject(), placed);
        if (layer[u"type"].toString() == u"imagelayer")
            map.leaveOutImageLayer(layer[u"name"].toString());
        if (!layer.contains(u"data") && !layer.contains(u"chunks"))
            continue;
        map.addLayer(layer[u"name"].toString(), placed);
        const QString compression = layer[u"compression"].toString();
        if (layer.contains(u"data"))
            readJsonTiles(map, layer, {}, compression);
        for (const QJsonArray chunks = layer[u"chunks"].toArray(); const QJsonValue chunk : chunks)
            readJsonTiles(map, chunk.toObject(), {chunk[u"x"].toInt(), chunk[u"y"].toInt()}, compression);
    }
}

Tileset jsonTileset(const QJsonObject& json) {
    Tileset tileset{.firstTile = quint32(json[u"firstgid"].toInteger()),
                    .source = json[u"source"].toString(),
                    .picture = json[u"image"].toString(),
                    .tileSize = {json[u"tilewidth"].toInt(), json[u"tileheight"].toInt()},
                    .margin = json[u"margin"].toInt(),
                    .spacing = json[u"spacing"].toInt()};
    for (const QJsonArray tiles = json[u"tiles"].toArray(); const QJsonValue tile : tiles)
        for (const QJsonArray properties = tile[u"properties"].toArray();
             const QJsonValue property : properties)
            tileset.addProperty(tile[u"id"].toInt(), property[u"name"].toString(),
                                property[u"value"].toVariant().toString());
    return tileset;
}

} // namespace

bool isTmj(InputFile& input) {
    const QStringView text = QStringView(input.text()).trimmed();
    return text.startsWith(u'{') && text.sliced(1).trimmed().startsWith(u'"');
}

QJsonObject parseJsonFile(InputFile& input) {
    const QByteArray utf8 = input.text().toUtf8();
    // Qt's tree takes some fifty bytes for each of these.
    constexpr qint64 kMaxContainers = 500'000;
    checkLimit(utf8.count('[') + utf8.count('{'), kMaxContainers, Formats::tr("lists and objects"));
    QJsonParseError error;
    QJsonObject top = QJsonDocument::fromJson(utf8, &error).object();
    if (error.error != QJsonParseError::NoError)
        refuse(error.errorString(),
               placeInText(input.text(), QString::fromUtf8(utf8.left(error.offset)).size()));
    return top;
}

Tileset readTsj(InputFile& input) {
    return jsonTileset(parseJsonFile(input));
}

FileContent readTmj(InputFile& input) {
    const QJsonObject top = parseJsonFile(input);
    if (!top[u"layers"].isArray())
        refuse(top.contains(u"tilecount")
                   ? Formats::tr("this is a Tiled tileset; import the map that uses it")
                   : Formats::tr("this JSON file is neither a Tiled map nor a pack"));
    TiledBuilder map(input, {jsonSize(top),
                             {top[u"tilewidth"].toInt(), top[u"tileheight"].toInt()},
                             top[u"infinite"].toBool(),
                             top[u"orientation"].toString()});
    for (const QJsonArray tilesets = top[u"tilesets"].toArray(); const QJsonValue tileset : tilesets) {
        const auto first = quint32(tileset[u"firstgid"].toInteger());
        map.addTileset(jsonTileset(tileset.toObject()), tileset[u"objectalignment"].toString());
        for (const QJsonArray tiles = tileset[u"tiles"].toArray(); const QJsonValue tile : tiles)
            map.addTileClass(first + quint32(tile[u"id"].toInteger()),
                             tile[u"type"].toString() + tile[u"class"].toString());
    }
    readJsonGroup(map, top, {}, 0);
    return map.finish();
}

} // namespace brick::editor::formats
