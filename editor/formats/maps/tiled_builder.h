#pragma once

// What Tiled's XML and JSON formats share: the encodings of tiles, and the limits.

#include "editor/formats/common/input_file.h"
#include "editor/formats/common/parsed_file.h"

#include <QMap>

namespace brick::editor::formats {

/// The value of a start object's "heading" property, indexed by Direction.
inline constexpr std::array kHeadingNames{u"right", u"down", u"left", u"up"};

/// The class that makes a tile of a tileset one of the game's, indexed by Tile.
inline constexpr std::array<const char*, kTileCount> kTileClasses{"",
                                                                  "snake_food",
                                                                  "snake_exit",
                                                                  "snake_key",
                                                                  "snake_door",
                                                                  "snake_portal_a",
                                                                  "snake_portal_b",
                                                                  "snake_portal_c",
                                                                  "snake_one_way_right",
                                                                  "snake_one_way_down",
                                                                  "snake_one_way_left",
                                                                  "snake_one_way_up",
                                                                  "snake_shutter_x",
                                                                  "snake_shutter_y",
                                                                  "snake_patroller_across",
                                                                  "snake_patroller_down"};

class TiledBuilder {
public:
    struct Header {
        QSize size;
        QSize tileSize;
        bool isInfinite = false;
        QString orientation;
    };

    /// What a layer or an object takes over from the groups around it.
    struct Placement {
        bool isVisible = true;
        double opacity = 1;
        /// In pixels.
        QPointF offset;

        Placement within(const Placement& group) const {
            return {isVisible && group.isVisible, opacity * group.opacity, offset + group.offset};
        }
    };

    struct Object {
        QString name;
        /// Tiled also calls this its class.
        QString type;
        QString templateFile;
        /// In pixels. The position is that of the corner which the object turns round.
        QPointF position;
        QSizeF size;
        double rotation = 0;
        /// 0 unless it is drawn as a tile.
        quint32 tile = 0;
        /// By name, in lower case.
        QMap<QString, QString> properties;
    };

    /// Groups nest no deeper than this.
    static constexpr int kMaxDepth = 100;

    TiledBuilder(InputFile& input, const Header& header);

    /// `alignment`, such as "topleft", is the point by which its tiles hang as objects.
    void addTileset(const Tileset& tileset, const QString& alignment);

    /// `id` counts through all tilesets. A class that is not one of kTileClasses means nothing here.
    void addTileClass(quint32 id, const QString& name);
    /// The tiles that follow belong to this layer.
    TileLayer& addLayer(const QString& name, const Placement& placement);
    /// An area of the layer, whose tiles one of the next three gives.
    void addChunk(QPoint corner, QSize size);
    void addTile(quint32 id);
    void addCsv(QStringView text);
    void addBase64(QStringView text, const QString& compression);
    void endChunk();

    /// An object named "start" marks the head.
    void addObject(const Object& object, const Placement& placement);
    void leaveOutImageLayer(const QString& name);

    TileMap finish();

private:
    QString place() const;
    QPointF centreOf(const Object& object) const;
    Direction headingOf(const Object& object);
    void findFloor();
    /// Turned as the id's flags say; none for an ordinary tile.
    std::optional<Tile> gameTileOf(quint32 id) const;
    void addGameTile(QPoint cell, Tile tile);

    InputFile& input_;
    QSize tileSize_;
    bool isIsometric_;
    QMap<quint32, QString> alignments_;
    QMap<quint32, Tile> gameTiles_;
    TileMap map_;
    bool isStartVisible_ = false;
    /// The tiles of the last layer's chunks, and of the chunk being read.
    QList<QList<quint32>> layerTiles_;
    QList<quint32> chunkTiles_;
    Grid chunk_;
    qsizetype filled_ = 0;
    qint64 tileCount_ = 0;
};

} // namespace brick::editor::formats
