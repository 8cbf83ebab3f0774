// After Aseprite's docs/ase-file-specs.md. The chunks are listed first and unpacked only within the limits.

#include "editor/formats/pictures/picture_formats.h"

#include <QMap>
#include <QPainter>

#include <numeric>

namespace brick::editor::formats {
namespace {

class AsepriteReader {
public:
    /// Without `layers`, the visible ones count.
    explicit AsepriteReader(InputFile& input, std::optional<QList<int>> layers = {})
        : input_(input), chosenLayers_(std::move(layers)) {}

    /// All frames, unless some are given.
    Drawing read(QList<int> frames = {}) {
        ByteCursor file(input_.bytes());
        readHeader(file.part(128));
        for (int index = 0; index < frameCount_; ++index)
            readFrame(file.part(qint64(file.littleEndian(4)) - 4));
        if (hasMissingTileset_ && celPixels_ == 0)
            refuse(Formats::tr("it has only tilemap layers, and their tiles are in another file"));
        if (frames.isEmpty())
            frames = framesFrom(0, frameCount_ - 1);
        for (const int index : std::as_const(frames)) {
            drawing_.addFrame(compose(frames_.at(index)));
            drawing_.frameTimes += frames_.at(index).time;
        }
        return drawing_;
    }

private:
    enum ChunkType {
        OldPalette = 0x4,
        SixBitPalette = 0x11,
        LayerChunk = 0x2004,
        CelChunk = 0x2005,
        TagsChunk = 0x2018,
        NewPalette = 0x2019,
        TilesetChunk = 0x2023
    };
    enum CelType { Raw, Linked, Compressed, Tiles };
    enum LayerType { Plain, Group, Tilemap };
    enum LayerFlag { Visible = 1, Background = 8, Reference = 64 };
    enum FileFlag { LayerOpacity = 1, GroupOpacity = 2 };

    struct Layer {
        int level = 0;
        /// In the file, with its groups.
        bool isVisible = true;
        /// In the picture that is being made.
        bool isShown = true;
        bool isBackground = false;
        double opacity = 1;
        std::optional<quint32> tileset;
    };
    struct Tileset {
        QSize tileSize;
        int tileCount = 0;
        /// The tiles below one another, compressed.
        ByteCursor data{{}};
    };
    struct Cel {
        int layer = 0;
        int zIndex = 0;
        double opacity = 1;
        /// Its size is in tiles for a tilemap, and else in pixels.
        QRect area;
        CelType type = Raw;
        ByteCursor data{{}};
    };
    struct Frame {
        /// By layer.
        QMap<int, Cel> cels;
        QList<QRgb> palette = QList<QRgb>(256, qRgb(0, 0, 0));
        int time = 0;
    };

    static QList<int> framesFrom(int first, int last) {
        QList<int> frames(last - first + 1);
        std::iota(frames.begin(), frames.end(), first);
        return frames;
    }

    void readHeader(ByteCursor header) {
        header.take(6);
        frameCount_ = int(header.littleEndian(2));
        size_ = {int(header.littleEndian(2)), int(header.littleEndian(2))};
        checkPictureSize(size_.width(), size_.height(), frameCount_);
        const quint32 depth = header.littleEndian(2);
        if (depth != 8 && depth != 16 && depth != 32)
            refuse(Formats::tr("a colour depth of %1 bits is not known").arg(depth), header.place());
        pixelBytes_ = int(depth / 8);
        flags_ = header.littleEndian(4);
        usualTime_ = int(header.littleEndian(2));
        header.take(8);
        transparentIndex_ = header.byte();
    }

    void readFrame(ByteCursor frame) {
        if (frame.littleEndian(2) != 0xf1fa)
            refuse(Formats::tr("a frame should start here"), frame.place());
        const quint32 oldCount = frame.littleEndian(2);
        const int time = int(frame.littleEndian(2));
        frame.take(2);
        const quint32 newCount = frame.littleEndian(4);
        frames_ += frames_.isEmpty() ? Frame() : Frame{.palette = frames_.last().palette};
        frames_.last().time = time > 0 ? time : usualTime_;
        for (quint32 left = newCount != 0 ? newCount : oldCount; left > 0; --left) {
            ByteCursor chunk = frame.part(qint64(frame.littleEndian(4)) - 4);
            const quint32 type = chunk.littleEndian(2);
            if (type == LayerChunk)
                readLayer(chunk);
            else if (type == CelChunk)
                readCel(chunk);
            else if (type == TilesetChunk)
                readTileset(chunk);
            else if (type == TagsChunk)
                readTags(chunk);
            else if (type == NewPalette)
                readPalette(chunk);
            else if ((type == OldPalette || type == SixBitPalette) && !hasNewPalette_)
                readOldPalette(chunk, type == SixBitPalette ? 63 : 255);
        }
    }

    void readLayer(ByteCursor& chunk) {
        checkLimit(layers_.size() + 1, kMaxLayers, Formats::tr("layers"));
        const quint32 flags = chunk.littleEndian(2);
        const quint32 type = chunk.littleEndian(2);
        Layer layer{.level = int(chunk.littleEndian(2)),
                    .isVisible = (flags & (Visible | Reference)) == Visible,
                    .isBackground = (flags & Background) != 0};
        chunk.take(4);
        const quint32 blendMode = chunk.littleEndian(2);
        const double opacity = chunk.byte() / 255.0;
        if ((flags_ & (type == Group ? GroupOpacity : LayerOpacity)) != 0)
            layer.opacity = opacity;
        chunk.take(3);
        const QString fullName = QString::fromUtf8(chunk.take(chunk.littleEndian(2)));
        const QString name = excerpt(fullName);

        const auto parent = std::find_if(layers_.crbegin(), layers_.crend(),
                                         [&](const Layer& other) { return other.level < layer.level; });
        if (parent != layers_.crend()) {
            layer.isVisible = layer.isVisible && parent->isVisible;
            layer.opacity *= parent->opacity;
        }
        layer.isShown = chosenLayers_ ? chosenLayers_->contains(drawing_.layers.size()) : layer.isVisible;
        if (type != Group)
            drawing_.layers += {fullName, layer.isVisible};
        if (type == Tilemap && chunk.left() >= 4)
            layer.tileset = chunk.littleEndian(4);
        if (!layer.isShown && type != Group) {
            if (!chosenLayers_)
                input_.remark(Formats::tr("The hidden layer '%1' was left out.").arg(name));
        } else if (type == Tilemap && !(layer.tileset && tilesets_.contains(*layer.tileset))) {
            input_.remark(
                Formats::tr("The tilemap layer '%1' was left out, since its tiles are not in the file.")
                    .arg(name));
            layer.isShown = false;
            hasMissingTileset_ = true;
        } else if (type != Group && blendMode != 0) {
            input_.remark(Formats::tr("The blend mode of layer '%1' was left out.").arg(name));
        }
        layers_ += layer;
    }

    void readTags(ByteCursor& chunk) {
        enum { Reverse = 1, PingPong = 2 };
        const quint32 count = chunk.littleEndian(2);
        checkLimit(drawing_.tags.size() + count, kMaxLayers, Formats::tr("tags"));
        chunk.take(8);
        for (quint32 index = 0; index < count; ++index) {
            const int first = int(chunk.littleEndian(2));
            const int last = std::min(int(chunk.littleEndian(2)), frameCount_ - 1);
            const int direction = chunk.byte();
            chunk.take(12);
            const QString name = QString::fromUtf8(chunk.take(chunk.littleEndian(2)));
            if (first > last)
                continue;
            QList<int> frames = framesFrom(first, last);
            if ((direction & Reverse) != 0)
                std::ranges::reverse(frames);
            for (int back = last - first - 1; (direction & PingPong) != 0 && back > 0; --back)
                frames += frames.value(back);
            drawing_.tags += {name, frames};
        }
    }

    void readTileset(ByteCursor& chunk) {
        enum { LinksToFile = 1, HoldsTiles = 2 };
        const quint32 id = chunk.littleEndian(4);
        const quint32 flags = chunk.littleEndian(4);
        const qint64 count = chunk.littleEndian(4);
        const QSize size{int(chunk.littleEndian(2)), int(chunk.littleEndian(2))};
        chunk.take(16);
        chunk.take(chunk.littleEndian(2));
        chunk.take((flags & LinksToFile) != 0 ? 8 : 0);
        if ((flags & HoldsTiles) == 0 || count == 0 || size.isEmpty() || tilesets_.contains(id))
            return;
        checkPictureSize(size.width(), size.height());
        checkLimit(count * size.width() * size.height(), kMaxFramePixels, Formats::tr("pixels a frame"));
        tilesets_.insert(id, {size, int(count), chunk.part(chunk.littleEndian(4))});
    }

    void readCel(ByteCursor& chunk) {
        Cel cel{.layer = int(chunk.littleEndian(2))};
        const QPoint corner{qint16(chunk.littleEndian(2)), qint16(chunk.littleEndian(2))};
        cel.opacity = chunk.byte() / 255.0;
        const quint32 type = chunk.littleEndian(2);
        cel.zIndex = qint16(chunk.littleEndian(2));
        chunk.take(5);
        if (cel.layer >= layers_.size())
            refuse(Formats::tr("a cel belongs to a layer that does not exist"), chunk.place());
        const Layer& layer = layers_[cel.layer];
        if (!layer.isShown)
            return;
        if (type > Tiles || (type == Tiles && !layer.tileset))
            return input_.remark(Formats::tr("A cel of an unknown kind was left out."));
        if (type == Linked) {
            const qsizetype frame = chunk.littleEndian(2);
            if (frame >= frames_.size())
                refuse(Formats::tr("a cel is linked to a later frame"), chunk.place());
            const Cel original = frames_.at(frame).cels.value(cel.layer);
            cel.area = {corner, original.area.size()};
            cel.type = original.type;
            cel.data = original.data;
        } else {
            cel.area = {corner, QSize{int(chunk.littleEndian(2)), int(chunk.littleEndian(2))}};
            cel.type = CelType(type);
            cel.data = chunk;
        }
        if (cel.area.isEmpty())
            return;
        checkPictureSize(cel.area.width(), cel.area.height());
        // A small cel costs as much as this many pixels, so that a million of them are refused too.
        constexpr int kLeastCost = 1000;
        celPixels_ += std::max(cel.area.width() * cel.area.height(), kLeastCost);
        if (cel.type == Tiles) {
            const Tileset tileset = tilesets_.value(*layer.tileset);
            const QSize tile = tileset.tileSize;
            checkPictureSize(qint64(cel.area.width()) * tile.width(),
                             qint64(cel.area.height()) * tile.height());
            celPixels_ += (qint64(cel.area.width()) * cel.area.height() + tileset.tileCount) * tile.width() *
                          tile.height();
        }
        checkLimit(celPixels_, kMaxPixels, Formats::tr("pixels in all"));
        frames_.last().cels.insert(cel.layer, cel);
    }

    void setColour(qint64 index, QRgb colour) {
        if (index < frames_.last().palette.size())
            frames_.last().palette[index] = colour;
    }

    void readPalette(ByteCursor& chunk) {
        hasNewPalette_ = true;
        chunk.take(4);
        const qint64 first = chunk.littleEndian(4);
        const qint64 last = chunk.littleEndian(4);
        chunk.take(8);
        for (qint64 index = first; index <= last; ++index) {
            const bool hasName = (chunk.littleEndian(2) & 1) != 0;
            setColour(index, rgbaAt(chunk.take(4).data()));
            if (hasName)
                chunk.take(chunk.littleEndian(2));
        }
    }

    void readOldPalette(ByteCursor& chunk, int brightest) {
        qint64 index = 0;
        for (quint32 packets = chunk.littleEndian(2); packets > 0; --packets) {
            index += chunk.byte();
            const int count = chunk.byte();
            for (int left = count == 0 ? 256 : count; left > 0; --left) {
                const std::array levels{chunk.byte(), chunk.byte(), chunk.byte()};
                setColour(index++, qRgb(levels[0] * 255 / brightest, levels[1] * 255 / brightest,
                                        levels[2] * 255 / brightest));
            }
        }
    }

    static QRgb rgbaAt(const char* bytes) {
        return qRgba(uchar(bytes[0]), uchar(bytes[1]), uchar(bytes[2]), uchar(bytes[3]));
    }

    QImage imageOf(Cel cel, const QList<QRgb>& palette) const {
        const qsizetype count = qsizetype(cel.area.width()) * cel.area.height();
        const QByteArray pixels = cel.type == Compressed ? decompress(cel.data.rest(), Compression::Deflate,
                                                                      count * pixelBytes_, cel.data.place())
                                                         : cel.data.take(count * pixelBytes_).toByteArray();
        const int clearIndex = layers_[cel.layer].isBackground ? -1 : transparentIndex_;
        QImage image(cel.area.size(), QImage::Format_ARGB32);
        auto* colours = reinterpret_cast<QRgb*>(image.bits());
        for (qsizetype index = 0; index < count; ++index) {
            const char* pixel = pixels.constData() + index * pixelBytes_;
            const uchar first = pixel[0];
            if (pixelBytes_ == 1)
                colours[index] = first == clearIndex ? 0 : palette[first];
            else
                colours[index] =
                    pixelBytes_ == 2 ? qRgba(first, first, first, uchar(pixel[1])) : rgbaAt(pixel);
        }
        return image;
    }

    QImage imageOfTiles(Cel cel, const QList<QRgb>& palette) const {
        const Tileset tileset = tilesets_.value(*layers_[cel.layer].tileset);
        const QSize tile = tileset.tileSize;
        const QImage tiles = imageOf({.layer = cel.layer,
                                      .area = {0, 0, tile.width(), tile.height() * tileset.tileCount},
                                      .type = Compressed,
                                      .data = tileset.data},
                                     palette);
        const int idBytes = int(cel.data.littleEndian(2) / 8);
        if (idBytes < 1 || idBytes > 4)
            refuse(Formats::tr("the size of a tile's number is not known"), cel.data.place());
        const quint32 idMask = cel.data.littleEndian(4);
        const quint32 flipsX = cel.data.littleEndian(4);
        const quint32 flipsY = cel.data.littleEndian(4);
        const quint32 flipsDiagonally = cel.data.littleEndian(4);
        cel.data.take(10);
        const int columns = cel.area.width();
        const int count = columns * cel.area.height();
        const QByteArray bytes =
            decompress(cel.data.rest(), Compression::Deflate, qsizetype(count) * idBytes, cel.data.place());
        ByteCursor ids(bytes);

        QImage image(columns * tile.width(), cel.area.height() * tile.height(), QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        for (int index = 0; index < count; ++index) {
            const quint32 id = ids.littleEndian(idBytes);
            if ((id & idMask) >= quint32(tileset.tileCount))
                continue;
            const QPoint corner(index % columns * tile.width(), index / columns * tile.height());
            for (int y = 0; y < tile.height(); ++y) {
                for (int x = 0; x < tile.width(); ++x) {
                    QPoint from((id & flipsX) != 0 ? tile.width() - 1 - x : x,
                                (id & flipsY) != 0 ? tile.height() - 1 - y : y);
                    if ((id & flipsDiagonally) != 0 && tile.width() == tile.height())
                        from = from.transposed();
                    image.setPixel(corner + QPoint(x, y),
                                   tiles.pixel(from.x(), from.y() + int(id & idMask) * tile.height()));
                }
            }
        }
        return image;
    }

    QImage compose(const Frame& frame) const {
        QList<Cel> cels = frame.cels.values();
        std::ranges::sort(cels, {},
                          [](const Cel& cel) { return std::pair(cel.layer + cel.zIndex, cel.zIndex); });
        QImage canvas(size_, QImage::Format_ARGB32);
        canvas.fill(Qt::transparent);
        QPainter painter(&canvas);
        for (const Cel& cel : std::as_const(cels)) {
            painter.setOpacity(cel.opacity * layers_[cel.layer].opacity);
            painter.drawImage(cel.area.topLeft(), cel.type == Tiles ? imageOfTiles(cel, frame.palette)
                                                                    : imageOf(cel, frame.palette));
        }
        painter.end();
        return canvas;
    }

    InputFile& input_;
    std::optional<QList<int>> chosenLayers_;
    Drawing drawing_;
    int frameCount_ = 0;
    /// For old files, whose frames have no time of their own.
    int usualTime_ = 0;
    QSize size_;
    int pixelBytes_ = 0;
    quint32 flags_ = 0;
    int transparentIndex_ = 0;
    bool hasNewPalette_ = false;
    qint64 celPixels_ = 0;
    bool hasMissingTileset_ = false;
    QMap<quint32, Tileset> tilesets_;
    QList<Layer> layers_;
    QList<Frame> frames_;
};

} // namespace

bool isAseprite(InputFile& input) {
    return input.bytes().mid(4, 2) == "\xe0\xa5" && input.bytes().mid(13, 1) == QByteArray(1, '\0');
}

FileContent readAseprite(InputFile& input) {
    Drawing drawing = AsepriteReader(input).read();
    drawing.readPart = [bytes = input.bytes(), visible = visibleAmong(drawing.layers)](
                           const QList<int>& layers, const QList<int>& frames) {
        InputFile again(bytes);
        const Drawing part =
            AsepriteReader(again, layers == visible ? std::nullopt : std::optional(layers)).read(frames);
        return ParsedFile{.content = part, .remarks = again.remarks()};
    };
    return drawing;
}

} // namespace brick::editor::formats
