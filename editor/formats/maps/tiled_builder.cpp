#include "editor/formats/maps/tiled_builder.h"

#include "support/literals.h"

#include <QHash>
#include <QRegularExpression>
#include <QTransform>
#include <QtEndian>

#include <cmath>
#include <numeric>

namespace brick::editor::formats {
namespace {

/// Far enough for any map, and near enough that sums of coordinates cannot overflow.
constexpr int kFarthestCell = 100'000'000;

/// Sixteen layers of the largest map that a game can have.
constexpr qint64 kMostTilesKept = 16 * MapView::kLongestSide * MapView::kLongestSide;

void checkMapSize(QSize size) {
    if (size.width() < 0 || size.height() < 0)
        refuse(Formats::tr("the size of the map is missing"));
    checkLimit(std::max(size.width(), size.height()), kMaxMapSide, Formats::tr("tiles a side"));
}

} // namespace

TiledBuilder::TiledBuilder(InputFile& input, const Header& header)
    : input_(input), tileSize_(header.tileSize), isIsometric_(header.orientation == u"isometric") {
    map_.tileSize = header.tileSize;
    if (!header.isInfinite) {
        checkMapSize(header.size.isEmpty() ? QSize() : header.size);
        map_.size = header.size;
    }
    if (!header.orientation.isEmpty() && header.orientation != u"orthogonal")
        input_.remark(Formats::tr("The map's orientation is '%1'; its tiles were taken as squares.")
                          .arg(excerpt(header.orientation)));
}

void TiledBuilder::addTileset(const Tileset& tileset, const QString& alignment) {
    alignments_.insert(tileset.firstTile, alignment);
    map_.tilesets += tileset;
    checkLimit(map_.tilesets.size(), kMaxLayers, Formats::tr("tilesets"));
}

void TiledBuilder::addTileClass(quint32 id, const QString& name) {
    for (int tile = 1; tile < kTileCount; ++tile)
        if (name == QLatin1String(kTileClasses[tile]))
            gameTiles_.insert(id, Tile(tile));
}

std::optional<Tile> TiledBuilder::gameTileOf(quint32 id) const {
    const auto found = gameTiles_.find(id & kTileIdBits);
    if (found == gameTiles_.end())
        return std::nullopt;
    // Tiled swaps the axes first, and then flips.
    const bool swapsAxes = (id & kFlipsDiagonally) != 0;
    if (isPatroller(*found) && swapsAxes)
        return *found == Tile::PatrollerAcross ? Tile::PatrollerDown : Tile::PatrollerAcross;
    auto way = wayOf(*found);
    if (!way)
        return *found;
    if (swapsAxes)
        way = isHorizontal(*way) ? clockwise(*way) : anticlockwise(*way);
    const bool isFlipped = (id & (isHorizontal(*way) ? kFlipsX : kFlipsY)) != 0;
    return oneWay(isFlipped ? opposite(*way) : *way);
}

void TiledBuilder::addGameTile(QPoint cell, Tile tile) {
    constexpr int kMostGameTiles = 100'000;
    map_.tiles.emplace_back(cell, tile);
    checkLimit(map_.tiles.size(), kMostGameTiles, Formats::tr("tiles in all"));
}

TileLayer& TiledBuilder::addLayer(const QString& name, const Placement& placement) {
    findFloor();
    const auto cells = [](double pixels, int tile) {
        const double count = tile > 0 ? pixels / tile : 0;
        // Half a cell is how people draw shadows and depth, so that does not move a wall.
        return std::abs(count) <= kMaxMapSide ? int(std::copysign(std::ceil(std::abs(count) - 0.5), count))
                                              : int(kMaxMapSide);
    };
    map_.layers += {.name = name,
                    .isVisible = placement.isVisible,
                    .isTransparent = placement.opacity <= 0,
                    .offset = {cells(placement.offset.x(), tileSize_.width()),
                               cells(placement.offset.y(), tileSize_.height())}};
    if (map_.layers.last().offset.isNull() && !placement.offset.isNull())
        input_.remark(Formats::tr("The offset of layer '%1' is less than a cell, and was left out.")
                          .arg(excerpt(name)));
    checkLimit(map_.layers.size(), kMaxLayers, Formats::tr("layers"));
    return map_.layers.last();
}

void TiledBuilder::addChunk(QPoint corner, QSize size) {
    checkMapSize(size);
    if (!QRect(QPoint(-kFarthestCell, -kFarthestCell), QPoint(kFarthestCell, kFarthestCell)).contains(corner))
        refuse(Formats::tr("a chunk lies too far from the origin"), place());
    tileCount_ += size.width() * size.height();
    checkLimit(tileCount_, kMaxTiles, Formats::tr("tiles in all"));
    chunk_ = Grid({corner, size});
    chunkTiles_.clear();
    filled_ = 0;
}

void TiledBuilder::addTile(quint32 id) {
    if (filled_ < chunk_.cells.size()) {
        chunk_.cells.setBit(filled_, (id & kTileIdBits) != 0);
        chunkTiles_ += id;
        if (TileLayer& layer = map_.layers.last();
            const auto tile = layer.isVisible ? gameTileOf(id) : std::nullopt) {
            const int width = chunk_.bounds.width();
            addGameTile(chunk_.bounds.topLeft() + layer.offset +
                            QPoint(int(filled_ % width), int(filled_ / width)),
                        *tile);
            ++layer.gameTileCount;
        }
    }
    ++filled_;
}

void TiledBuilder::addCsv(QStringView text) {
    for (const QStringView item : text.tokenize(u',')) {
        if (item.trimmed().isEmpty())
            continue;
        bool isNumber = false;
        addTile(quint32(item.trimmed().toLongLong(&isNumber)));
        if (!isNumber)
            refuse(Formats::tr("'%1' is not a tile number").arg(excerpt(item)), place());
    }
}

void TiledBuilder::addBase64(QStringView text, const QString& compression) {
    QByteArray bytes = QByteArray::fromBase64(text.toLatin1());
    if (compression == u"zlib" || compression == u"gzip" || compression == u"zstd")
        bytes = decompress(bytes, compression == u"zstd" ? Compression::Zstandard : Compression::Deflate,
                           4 * chunk_.cells.size(), place());
    else if (!compression.isEmpty())
        refuse(Formats::tr("the compression '%1' is not known").arg(excerpt(compression)), place());
    for (qsizetype at = 0; at + 4 <= bytes.size(); at += 4)
        addTile(qFromLittleEndian<quint32>(bytes.constData() + at));
}

void TiledBuilder::endChunk() {
    if (filled_ != 0 && filled_ != chunk_.cells.size())
        refuse(
            Formats::tr("the number of tiles is %1, and should be %2").arg(filled_).arg(chunk_.cells.size()),
            place());
    if (chunk_.count() > 0) {
        map_.layers.last().chunks += chunk_;
        if (tileCount_ <= kMostTilesKept)
            map_.layers.last().tileNumbers += chunkTiles_;
        for (quint32& tile : chunkTiles_)
            tile &= kTileIdBits;
        layerTiles_ += chunkTiles_;
    }
}

/// Where one layer holds both floor and walls, the floor is the commonest tile away from the edge.
void TiledBuilder::findFloor() {
    const QList<QList<quint32>> tiles = std::exchange(layerTiles_, {});
    if (tiles.isEmpty())
        return;
    TileLayer& layer = map_.layers.last();
    const QRect extent = map_.extentOf({int(map_.layers.size()) - 1});
    const QRect inside = extent.adjusted(1, 1, -1, -1);
    QHash<quint32, qint64> insideCounts;
    qint64 count = 0;
    for (qsizetype index = 0; index < tiles.size(); ++index) {
        const Grid& chunk = layer.chunks.at(index);
        chunk.forEach([&](QPoint cell) {
            ++count;
            // A picture cut into tiles has no floor, and would only fill the table.
            constexpr int kMostKinds = 10'000;
            if (insideCounts.size() < kMostKinds)
                insideCounts[tiles[index][chunk.indexOf(cell)]] += int(inside.contains(cell));
        });
    }
    const auto areaOf = [](QSize size) { return qint64(size.width()) * size.height(); };
    const bool coversMap =
        count >= areaOf(extent.size()) / 10.0 * 9 && count * 2 >= areaOf(map_.size.value_or(extent.size()));
    if (layer.gameTileCount > 0 || !coversMap || !inside.isValid() || insideCounts.size() < 2)
        return;
    const quint32 floor = std::ranges::max(
        insideCounts.keys(), {}, [&](quint32 tile) { return std::pair(insideCounts.value(tile), tile); });
    layer.floorTile = floor;
    layer.chunksWithoutFloor = layer.chunks;
    for (qsizetype index = 0; index < tiles.size(); ++index)
        for (qsizetype cell = 0; cell < tiles[index].size(); ++cell)
            if (tiles[index][cell] == floor)
                layer.chunksWithoutFloor[index].cells.clearBit(cell);
}

QPointF TiledBuilder::centreOf(const Object& object) const {
    const bool isTile = object.tile != 0;
    const QSizeF size = isTile && object.size.isEmpty() ? QSizeF(tileSize_) : object.size;
    // How far along the object its position lies, from 0 to 1.
    QPointF anchor;
    if (isTile) {
        const auto next = alignments_.upperBound(object.tile & kTileIdBits);
        QString alignment = next == alignments_.begin() ? QString() : *std::prev(next);
        if (alignment.isEmpty() || alignment == u"unspecified")
            alignment = isIsometric_ ? u"bottom"_s : u"bottomleft"_s;
        anchor = {alignment.endsWith(u"left")    ? 0
                  : alignment.endsWith(u"right") ? 1
                                                 : 0.5,
                  alignment.startsWith(u"top")      ? 0
                  : alignment.startsWith(u"bottom") ? 1
                                                    : 0.5};
    }
    const QPointF toCentre((0.5 - anchor.x()) * size.width(), (0.5 - anchor.y()) * size.height());
    return object.position + QTransform().rotate(object.rotation).map(toCentre);
}

Direction TiledBuilder::headingOf(const Object& object) {
    constexpr std::array kCompassNames{u"east", u"south", u"west", u"north"};
    for (const QString& key : {u"heading"_s, u"direction"_s, u"facing"_s, u"dir"_s}) {
        if (!object.properties.contains(key))
            continue;
        const QString value = object.properties[key].trimmed().toLower();
        for (const Direction direction : kDirections)
            for (const QStringView name : {kHeadingNames[int(direction)], kCompassNames[int(direction)]})
                if (value == name || value == name.first(1))
                    return direction;
        input_.remark(Formats::tr("The heading '%1' is not right, down, left or up, and was left out.")
                          .arg(excerpt(value)));
    }
    if (object.rotation != 0)
        input_.remark(
            Formats::tr("The start's rotation does not turn the snake; a property 'heading' does."));
    return Direction::Right;
}

void TiledBuilder::addObject(const Object& object, const Placement& placement) {
    static const QRegularExpression startName(
        uR"(^(?:(?:player|snake)[ _-]?)?(?:start|spawn|head)(?:[ _-]?(?:point|pos|position))?$|^(?:player|snake)$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    const QString templateName = object.templateFile.section(u'/', -1);
    if (!templateName.isEmpty())
        input_.remark(
            Formats::tr(
                "The template '%1' was not read; only what the map itself says of its objects was used.")
                .arg(excerpt(templateName)));
    const QString name = object.name.isEmpty() ? templateName.section(u'.', 0, 0) : object.name.trimmed();
    const auto tile = placement.isVisible ? gameTileOf(object.tile) : std::nullopt;
    const QPointF centre = centreOf(object) + placement.offset;
    // An isometric map measures both axes in tile heights.
    const double x = std::floor(centre.x() / (isIsometric_ ? tileSize_.height() : tileSize_.width()));
    const double y = std::floor(centre.y() / tileSize_.height());
    const bool isNear = !tileSize_.isEmpty() && std::abs(x) < kFarthestCell && std::abs(y) < kFarthestCell;
    if (isNear && placement.isVisible)
        map_.objects += {name.isEmpty() ? object.type : name, {int(x), int(y)}};

    if ((!tile && !name.contains(startName) && !object.type.contains(startName)) || tileSize_.isEmpty())
        return input_.remark(objectsLeftOutRemark());
    if (!isNear)
        return input_.remark(Formats::tr("The file's start lies on a wall or off the board."));
    if (tile)
        return addGameTile({int(x), int(y)}, *tile);
    if (map_.start)
        input_.remark(Formats::tr("It has more than one start. The first visible one was kept."));
    if (!map_.start || (placement.isVisible && !isStartVisible_)) {
        map_.start = {{int(x), int(y)}, headingOf(object)};
        isStartVisible_ = placement.isVisible;
    }
}

void TiledBuilder::leaveOutImageLayer(const QString& name) {
    input_.remark(Formats::tr("The image layer '%1' was left out.").arg(excerpt(name)));
}

TileMap TiledBuilder::finish() {
    findFloor();
    if (!map_.size) {
        QList<int> all(map_.layers.size());
        std::iota(all.begin(), all.end(), 0);
        checkMapSize(map_.extentOf(all).size());
    }
    return map_;
}

QString TiledBuilder::place() const {
    return Formats::tr("layer '%1'").arg(excerpt(map_.layers.last().name));
}

} // namespace brick::editor::formats
