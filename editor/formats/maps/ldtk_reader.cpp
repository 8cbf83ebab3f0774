// An LDtk project, or one of its level files, in Tiled's terms.

#include "editor/formats/maps/map_formats.h"
#include "editor/formats/maps/tiled_builder.h"
#include "support/literals.h"

#include <QJsonArray>

namespace brick::editor::formats {
namespace {

/// LDtk numbers the tiles of each tileset from 0, so each gets a range of Tiled's numbers.
constexpr quint32 kTilesInSet = 1 << 16;

QPoint ldtkPoint(const QJsonValue& pair) {
    return {pair[0].toInt(), pair[1].toInt()};
}

class LdtkLevel {
public:
    /// `layers` are from the top down.
    LdtkLevel(InputFile& input, const QJsonObject& project, const QJsonArray& layers)
        : input_(input), project_(project), gridSize_(gridLayerOf(layers)[u"__gridSize"].toInt()),
          size_(gridLayerOf(layers)[u"__cWid"].toInt(), gridLayerOf(layers)[u"__cHei"].toInt()),
          builder_(input, {size_, {gridSize_, gridSize_}}) {
        if (gridSize_ <= 0)
            refuse(Formats::tr("the size of the map is missing"));
        checkLimit(layers.size(), kMaxLayers, Formats::tr("layers"));
        // An IntGrid's values have no picture, and the first eight are flags.
        Tileset values;
        for (quint32 value = 0; value < MapView::kFlagCount; ++value)
            values.flags[value] = 1 << value;
        builder_.addTileset(values, {});
        for (qsizetype index = layers.size(); index-- > 0;)
            addLayer(layers[index].toObject());
    }

    TileMap finish() { return builder_.finish(); }

private:
    static QJsonObject gridLayerOf(const QJsonArray& layers) {
        for (const QJsonValue layer : layers)
            if (layer[u"__type"].toString() != u"Entities")
                return layer.toObject();
        return layers.at(0).toObject();
    }

    void addLayer(const QJsonObject& layer) {
        const QString name = layer[u"__identifier"].toString();
        const TiledBuilder::Placement placed{
            layer[u"visible"].toBool(true),
            1,
            {layer[u"__pxTotalOffsetX"].toDouble(), layer[u"__pxTotalOffsetY"].toDouble()}};
        for (const QJsonArray entities = layer[u"entityInstances"].toArray();
             const QJsonValue entity : entities) {
            const QSizeF size(entity[u"width"].toDouble(), entity[u"height"].toDouble());
            const QPointF pivot(entity[u"__pivot"][0].toDouble() * size.width(),
                                entity[u"__pivot"][1].toDouble() * size.height());
            builder_.addObject({.name = entity[u"__identifier"].toString(),
                                .position = ldtkPoint(entity[u"px"]) - pivot,
                                .size = size},
                               placed);
        }
        if (layer[u"__type"].toString() == u"Entities")
            return;
        if (layer[u"__gridSize"].toInt() != gridSize_)
            return input_.remark(Formats::tr("The layer '%1' has a grid of another size, and was left out.")
                                     .arg(excerpt(name)));

        if (const QJsonArray values = layer[u"intGridCsv"].toArray(); !values.isEmpty()) {
            builder_.addLayer(name, placed);
            builder_.addChunk({}, size_);
            for (const QJsonValue value : values)
                builder_.addTile(quint32(value.toInt()) % kTilesInSet);
            builder_.endChunk();
        }
        for (const QStringView key : {u"autoLayerTiles", u"gridTiles"})
            if (const QJsonArray tiles = layer[key].toArray(); !tiles.isEmpty())
                addTiles(name, placed, addTileset(layer), tiles);
    }

    /// Several tiles may lie in one cell, so each is a chunk of its own.
    void addTiles(const QString& name, const TiledBuilder::Placement& placed, quint32 firstTile,
                  const QJsonArray& tiles) {
        builder_.addLayer(name, placed);
        for (const QJsonValue tile : tiles) {
            const int flips = tile[u"f"].toInt();
            builder_.addChunk({tile[u"px"][0].toInt() / gridSize_, tile[u"px"][1].toInt() / gridSize_},
                              {1, 1});
            builder_.addTile((firstTile + quint32(tile[u"t"].toInt()) % kTilesInSet) |
                             ((flips & 1) != 0 ? kFlipsX : 0) | ((flips & 2) != 0 ? kFlipsY : 0));
            builder_.endChunk();
        }
    }

    quint32 addTileset(const QJsonObject& layer) {
        const int id = layer[u"__tilesetDefUid"].toInt();
        if (firstTiles_.contains(id))
            return firstTiles_[id];
        Tileset tileset{.firstTile = quint32(firstTiles_.size() + 1) * kTilesInSet,
                        .picture = layer[u"__tilesetRelPath"].toString(),
                        .tileSize = {gridSize_, gridSize_}};
        for (const QJsonArray all = project_[u"defs"][u"tilesets"].toArray();
             const QJsonValue definition : all) {
            if (definition[u"uid"].toInt() != id)
                continue;
            tileset.margin = definition[u"padding"].toInt();
            tileset.spacing = definition[u"spacing"].toInt();
            for (const QJsonArray tags = definition[u"enumTags"].toArray(); const QJsonValue tag : tags)
                for (const QJsonArray tagged = tag[u"tileIds"].toArray(); const QJsonValue tile : tagged)
                    tileset.addProperty(tile.toInt(), tag[u"enumValueId"].toString(), {});
        }
        // A level file lies in a folder beside its project, from which the path starts.
        if (!project_.contains(u"defs") && !tileset.picture.isEmpty())
            tileset.picture.prepend(u"../"_s);
        builder_.addTileset(tileset, {});
        return firstTiles_[id] = tileset.firstTile;
    }

    InputFile& input_;
    const QJsonObject& project_;
    int gridSize_;
    QSize size_;
    TiledBuilder builder_;
    QMap<int, quint32> firstTiles_;
};

} // namespace

bool isLdtk(InputFile& input) {
    return isTmj(input) && input.text().contains(u"\"layerInstances\"");
}

FileContent readLdtk(InputFile& input) {
    const QJsonObject project = parseJsonFile(input);
    QJsonArray levels =
        project.contains(u"layerInstances") ? QJsonArray{project} : project[u"levels"].toArray();
    for (const QJsonArray worlds = project[u"worlds"].toArray(); const QJsonValue world : worlds)
        for (const QJsonArray inWorld = world[u"levels"].toArray(); const QJsonValue level : inWorld)
            levels += level;
    checkLimit(levels.size(), limits::kAssets[int(AssetKind::Map)], Formats::tr("levels"));

    QList<TileMap> maps;
    for (const QJsonValue level : std::as_const(levels)) {
        if (!level[u"layerInstances"].isArray())
            refuse(Formats::tr(
                "this project keeps its levels in files of their own; import those .ldtkl files"));
        maps += LdtkLevel(input, project, level[u"layerInstances"].toArray()).finish();
        maps.last().levelName = level[u"identifier"].toString();
    }
    if (maps.isEmpty())
        refuse(Formats::tr("this project has no level"));
    TileMap first = maps.takeFirst();
    first.laterLevels = maps;
    return first;
}

} // namespace brick::editor::formats
