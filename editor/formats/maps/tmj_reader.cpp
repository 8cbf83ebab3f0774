#include "editor/formats/maps/tiled_builder.h"
#include "editor/formats/readers.h"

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

void readJsonObject(TiledBuilder& map, const QJsonObject& object) {
    QString heading;
    for (const QJsonArray properties = object[u"properties"].toArray();
         const QJsonValue property : properties)
        if (property[u"name"].toString() == u"heading")
            heading = property[u"value"].toString();
    map.addObject(object[u"name"].toString(), {object[u"x"].toDouble(), object[u"y"].toDouble()}, heading);
}

void readJsonGroup(TiledBuilder& map, const QJsonObject& group, bool isGroupVisible, int depth) {
    checkLimit(depth, TiledBuilder::kMaxDepth, Formats::tr("nested groups"));
    for (const QJsonArray layers = group[u"layers"].toArray(); const QJsonValue value : layers) {
        const QJsonObject layer = value.toObject();
        const bool isVisible = isGroupVisible && layer[u"visible"].toBool(true);
        readJsonGroup(map, layer, isVisible, depth + 1);
        for (const QJsonArray objects = layer[u"objects"].toArray(); const QJsonValue object : objects)
            readJsonObject(map, object.toObject());
        if (layer[u"type"].toString() == u"imagelayer")
            map.leaveOutImageLayer(layer[u"name"].toString());
        if (!layer.contains(u"data") && !layer.contains(u"chunks"))
            continue;
        map.addLayer(layer[u"name"].toString(), isVisible);
        const QString compression = layer[u"compression"].toString();
        if (layer.contains(u"data"))
            readJsonTiles(map, layer, {}, compression);
        for (const QJsonArray chunks = layer[u"chunks"].toArray(); const QJsonValue chunk : chunks)
            readJsonTiles(map, chunk.toObject(), {chunk[u"x"].toInt(), chunk[u"y"].toInt()}, compression);
    }
}

} // namespace

bool isTmj(Source& source) {
    const QStringView text = QStringView(source.text()).trimmed();
    return text.startsWith(u'{') && text.sliced(1).trimmed().startsWith(u'"');
}

Content readTmj(Source& source) {
    const QByteArray utf8 = source.text().toUtf8();
    // Qt's tree takes some fifty bytes for each of these.
    constexpr qint64 kMaxContainers = 500'000;
    checkLimit(utf8.count('[') + utf8.count('{'), kMaxContainers, Formats::tr("lists and objects"));
    QJsonParseError error;
    const QJsonObject top = QJsonDocument::fromJson(utf8, &error).object();
    if (error.error != QJsonParseError::NoError)
        refuse(error.errorString(),
               placeInText(source.text(), QString::fromUtf8(utf8.left(error.offset)).size()));
    if (!top[u"layers"].isArray())
        refuse(top.contains(u"tilecount")
                   ? Formats::tr("this is a Tiled tileset; import the map that uses it")
                   : Formats::tr("this JSON file is neither a Tiled map nor a pack"));
    TiledBuilder map(source, {jsonSize(top),
                              {top[u"tilewidth"].toInt(), top[u"tileheight"].toInt()},
                              top[u"infinite"].toBool(),
                              top[u"orientation"].toString()});
    readJsonGroup(map, top, true, 0);
    return map.finish();
}

} // namespace brick::editor::formats
