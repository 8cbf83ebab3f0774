// An LDtk project, or one of its level files, in Tiled's terms.

#include "editor/formats/maps/map_formats.h"
#include "editor/formats/maps/tiled_builder.h"
#include "support/files.h"
#include "support/literals.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>

namespace brick::editor::formats {
namespace {

/// LDtk numbers the tiles of each tileset from 0, so each gets a range of Tiled's numbers.
constexpr quint32 kTilesInSet = 1 << 16;

QPoint ldtkPoint(const QJsonValue& pair) {
    return {pair[0].toInt(), pair[1].toInt()};
}

/// How a tileset's picture is cut.
struct LdtkTileset {
    quint32 firstTile = 0;
    /// LDtk counts a column that the picture's edge cuts short, and Tiled does not. Zero if they are unknown.
    int columns = 0;
    int wholeColumns = 0;

    /// None for a tile that is cut short.
    std::optional<quint32> indexOf(int tile) const {
        if (columns <= 0 || wholeColumns > columns)
            return quint32(tile) % kTilesInSet;
        if (tile % columns >= wholeColumns)
            return std::nullopt;
        return quint32(tile / columns * qint64(wholeColumns) + tile % columns) % kTilesInSet;
    }
};

/// Empty if it cannot be read.
QJsonObject readLdtkFile(const QString& path) {
    // Reading would use up a pipe.
    InputFile input(QFileInfo(path).isFile() ? readFile(path, kMaxFileBytes).valueOr({}) : QByteArray());
    return QJsonDocument::fromJson(input.text().toUtf8()).object();
}

QJsonArray levelsOf(const QJsonObject& project) {
    QJsonArray levels = project[u"levels"].toArray();
    for (const QJsonArray worlds = project[u"worlds"].toArray(); const QJsonValue world : worlds)
        for (const QJsonArray inWorld = world[u"levels"].toArray(); const QJsonValue level : inWorld)
            levels += level;
    return levels;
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
        // An empty layer, or a finer one for details, must not decide the grid.
        QJsonObject fullest = layers.at(0).toObject();
        qint64 mostPixels = -1;
        for (const QJsonValue layer : layers) {
            qint64 cells = layer[u"gridTiles"].toArray().size() + layer[u"autoLayerTiles"].toArray().size();
            for (const QJsonArray values = layer[u"intGridCsv"].toArray(); const QJsonValue value : values)
                cells += int(value.toInt() != 0);
            const qint64 side = std::clamp(layer[u"__gridSize"].toInt(), 0, 1 << 16);
            if (layer[u"__type"].toString() != u"Entities" && cells * side * side > mostPixels) {
                mostPixels = cells * side * side;
                fullest = layer.toObject();
            }
        }
        return fullest;
    }

    void addLayer(const QJsonObject& layer) {
        const QString name = layer[u"__identifier"].toString();
        const TiledBuilder::Placement placed{
            layer[u"visible"].toBool(true),
            layer[u"__opacity"].toDouble(1),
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

        const QJsonArray values = layer[u"intGridCsv"].toArray();
        if (!values.isEmpty()) {
            builder_.addLayer(name, placed);
            builder_.addChunk({}, size_);
            for (const QJsonValue value : values)
                builder_.addTile(quint32(value.toInt()) % kTilesInSet);
            builder_.endChunk();
        }
        for (const bool isAuto : {true, false}) {
            const QJsonArray tiles = layer[isAuto ? u"autoLayerTiles" : u"gridTiles"].toArray();
            if (tiles.isEmpty())
                continue;
            // Not translated, since a link stores the names of its layers.
            builder_.addLayer(values.isEmpty() ? name : name + u"_tiles"_s, placed).isDrawnByRules = isAuto;
            addTiles(addTileset(layer), tiles);
        }
    }

    /// Several tiles may lie in one cell, so each is a chunk of its own.
    void addTiles(const LdtkTileset& tileset, const QJsonArray& tiles) {
        for (const QJsonValue tile : tiles) {
            const auto index = tileset.indexOf(tile[u"t"].toInt());
            // A rule may shift its tiles by a few pixels, or past the level's edge.
            const QPoint at = ldtkPoint(tile[u"px"]);
            const QPoint cell(int(std::floor(double(at.x()) / gridSize_ + 0.5)),
                              int(std::floor(double(at.y()) / gridSize_ + 0.5)));
            if (at.x() % gridSize_ != 0 || at.y() % gridSize_ != 0)
                input_.remark(Formats::tr("Tiles that lie between cells were moved to the nearest."));
            if (!index)
                input_.remark(Formats::tr("Tiles that the edge of their picture cuts short were left out."));
            if (!index || !QRect({}, size_).contains(cell))
                continue;
            const int flips = tile[u"f"].toInt();
            builder_.addChunk(cell, {1, 1});
            builder_.addTile((tileset.firstTile + *index) | ((flips & 1) != 0 ? kFlipsX : 0) |
                             ((flips & 2) != 0 ? kFlipsY : 0));
            builder_.endChunk();
        }
    }

    LdtkTileset addTileset(const QJsonObject& layer) {
        const int id = layer[u"__tilesetDefUid"].toInt();
        if (tilesets_.contains(id))
            return tilesets_[id];
        QJsonObject definition;
        for (const QJsonArray all = project_[u"defs"][u"tilesets"].toArray();
             const QJsonValue candidate : all)
            if (candidate[u"uid"].toInt() == id)
                definition = candidate.toObject();
        const auto pixels = [&](QStringView key, int usual = 0) {
            return std::clamp(definition.value(key).toInt(usual), 0, 1 << 16);
        };
        const int side = std::max(pixels(u"tileGridSize", gridSize_), 1);
        Tileset tileset{.firstTile = quint32(tilesets_.size() + 1) * kTilesInSet,
                        .picture = layer[u"__tilesetRelPath"].toString(),
                        .tileSize = {side, side},
                        .margin = pixels(u"padding"),
                        .spacing = pixels(u"spacing")};
        const LdtkTileset cut{tileset.firstTile, pixels(u"__cWid"),
                              (pixels(u"pxWid") - tileset.margin + tileset.spacing) /
                                  (side + tileset.spacing)};
        for (const QJsonArray tags = definition.value(u"enumTags").toArray(); const QJsonValue tag : tags)
            for (const QJsonArray tagged = tag[u"tileIds"].toArray(); const QJsonValue tile : tagged)
                if (const auto index = cut.indexOf(tile.toInt()))
                    tileset.addProperty(*index, tag[u"enumValueId"].toString(), {});
        // A level file lies in a folder beside its project, from which the path starts.
        if (project_.contains(u"layerInstances") && !tileset.picture.isEmpty() &&
            QDir::isRelativePath(tileset.picture))
            tileset.picture.prepend(u"../"_s);
        builder_.addTileset(tileset, {});
        return tilesets_[id] = cut;
    }

    InputFile& input_;
    const QJsonObject& project_;
    int gridSize_;
    QSize size_;
    TiledBuilder builder_;
    QMap<int, LdtkTileset> tilesets_;
};

} // namespace

bool isLdtk(InputFile& input) {
    return isTmj(input) && input.text().contains(u"\"layerInstances\"");
}

QByteArray withLdtkNeighbours(const QByteArray& bytes, const QString& path,
                              const std::function<QString(const QString&)>& admit) {
    if (!bytes.contains("\"externalRelPath\""))
        return bytes;
    const QDir folder = QFileInfo(path).absoluteDir();
    QJsonObject file = readLdtkFile(path);
    if (file.contains(u"layerInstances")) {
        file[u"defs"] = readLdtkFile(admit(folder.path() + u".ldtk"_s)).value(u"defs");
    } else if (file.value(u"externalLevels").toBool()) {
        const QJsonArray listed = levelsOf(file);
        if (listed.size() > limits::kAssets[int(AssetKind::Map)])
            return bytes;
        QJsonArray levels;
        for (const QJsonValue level : listed) {
            const QJsonObject own =
                readLdtkFile(admit(folder.filePath(level[u"externalRelPath"].toString())));
            levels += own.contains(u"layerInstances") ? own : level;
        }
        file[u"levels"] = levels;
        file.remove(u"worlds");
    } else {
        return bytes;
    }
    return QJsonDocument(file).toJson(QJsonDocument::Compact);
}

FileContent readLdtk(InputFile& input) {
    const QJsonObject project = parseJsonFile(input);
    const QJsonArray levels = project.contains(u"layerInstances") ? QJsonArray{project} : levelsOf(project);
    checkLimit(levels.size(), limits::kAssets[int(AssetKind::Map)], Formats::tr("levels"));

    QList<TileMap> maps;
    for (const QJsonValue level : levels) {
        if (!level[u"layerInstances"].isArray())
            refuse(Formats::tr("the level's own file '%1' could not be read")
                       .arg(excerpt(level[u"externalRelPath"].toString())));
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
