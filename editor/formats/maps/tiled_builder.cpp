#include "editor/formats/maps/tiled_builder.h"

#include <QtEndian>

#include <cmath>
#include <numeric>

namespace brick::editor::formats {
namespace {

/// Far enough for any map, and near enough that sums of coordinates cannot overflow.
constexpr int kFarthestCell = 100'000'000;

void checkMapSize(QSize size) {
    if (size.width() < 0 || size.height() < 0)
        refuse(Formats::tr("the size of the map is missing"));
    checkLimit(std::max(size.width(), size.height()), kMaxMapSide, Formats::tr("tiles a side"));
}

} // namespace

TiledBuilder::TiledBuilder(Source& source, const Header& header)
    : source_(source), tileSize_(header.tileSize) {
    if (!header.isInfinite) {
        checkMapSize(header.size.isEmpty() ? QSize() : header.size);
        map_.size = header.size;
    }
    if (!header.orientation.isEmpty() && header.orientation != u"orthogonal")
        source_.remark(Formats::tr("The map's orientation is '%1'; its tiles were taken as squares.")
                           .arg(excerpt(header.orientation)));
}

void TiledBuilder::addLayer(const QString& name, bool isVisible) {
    map_.layers += {name, isVisible};
    checkLimit(map_.layers.size(), kMaxLayers, Formats::tr("layers"));
}

void TiledBuilder::addChunk(QPoint corner, QSize size) {
    checkMapSize(size);
    if (!QRect(QPoint(-kFarthestCell, -kFarthestCell), QPoint(kFarthestCell, kFarthestCell)).contains(corner))
        refuse(Formats::tr("a chunk lies too far from the origin"), place());
    tileCount_ += size.width() * size.height();
    checkLimit(tileCount_, kMaxTiles, Formats::tr("tiles in all"));
    chunk_ = Grid({corner, size});
    filled_ = 0;
}

void TiledBuilder::addTile(quint32 id) {
    // The top four bits flip and turn the tile.
    constexpr quint32 kIdBits = 0x0fff'ffff;
    if (filled_ < chunk_.cells.size() && (id & kIdBits) != 0)
        chunk_.cells.setBit(filled_);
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
    if (chunk_.count() > 0)
        map_.layers.last().chunks += chunk_;
}

void TiledBuilder::addObject(const QString& name, QPointF position, const QString& heading) {
    if (name.compare(u"start", Qt::CaseInsensitive) != 0 || tileSize_.isEmpty())
        return source_.remark(Formats::tr("Objects were left out, since only tiles become walls."));
    const double x = std::floor(position.x() / tileSize_.width());
    const double y = std::floor(position.y() / tileSize_.height());
    if (!(std::abs(x) < kFarthestCell && std::abs(y) < kFarthestCell))
        return;
    map_.start = {{int(x), int(y)}};
    for (const Direction direction : kDirections)
        if (heading.compare(QStringView(kHeadingKeys[int(direction)]), Qt::CaseInsensitive) == 0)
            map_.start->heading = direction;
}

void TiledBuilder::leaveOutImageLayer(const QString& name) {
    source_.remark(Formats::tr("The image layer '%1' was left out.").arg(excerpt(name)));
}

TileMap TiledBuilder::finish() {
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
