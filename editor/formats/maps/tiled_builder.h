#pragma once

// What Tiled's XML and JSON formats share: the encodings of tiles, and the limits.

#include "editor/formats/foreign.h"
#include "editor/formats/source.h"

namespace brick::editor::formats {

/// The value of a start object's "heading" property, indexed by Direction.
inline constexpr std::array kHeadingKeys{u"right", u"down", u"left", u"up"};

class TiledBuilder {
public:
    struct Header {
        QSize size;
        QSize tileSize;
        bool isInfinite = false;
        QString orientation;
    };

    /// Groups nest no deeper than this.
    static constexpr int kMaxDepth = 100;

    TiledBuilder(Source& source, const Header& header);

    /// The tiles that follow belong to this layer.
    void addLayer(const QString& name, bool isVisible);
    /// An area of the layer, whose tiles one of the next three gives.
    void addChunk(QPoint corner, QSize size);
    void addTile(quint32 id);
    void addCsv(QStringView text);
    void addBase64(QStringView text, const QString& compression);
    void endChunk();

    /// An object named "start" marks the head. `position` is in pixels.
    void addObject(const QString& name, QPointF position, const QString& heading);
    void leaveOutImageLayer(const QString& name);

    TileMap finish();

private:
    QString place() const;

    Source& source_;
    QSize tileSize_;
    TileMap map_;
    Grid chunk_;
    qsizetype filled_ = 0;
    qint64 tileCount_ = 0;
};

} // namespace brick::editor::formats
