#include "editor/formats/common/parsed_file.h"

#include "editor/formats/common/input_file.h"

namespace brick::editor::formats {

int leastOpaqueAlpha(const QImage& image) {
    int highest = 0;
    for (int y = 0; y < image.height() && highest < 255; ++y)
        for (const QRgb rgb : std::span(reinterpret_cast<const QRgb*>(image.constScanLine(y)), image.width()))
            highest = std::max(highest, qAlpha(rgb));
    return std::max(highest / 2, 1);
}

void Drawing::addFrame(QImage image) {
    image.convertTo(QImage::Format_ARGB32);
    QImage frame(image.size(), QImage::Format_Grayscale8);
    const int width = image.width();
    const int leastAlpha = leastOpaqueAlpha(image);
    for (int y = 0; y < image.height(); ++y) {
        const auto* colours = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        std::transform(colours, colours + width, frame.scanLine(y), [&](QRgb rgb) {
            hasFaintPixels = hasFaintPixels || (qAlpha(rgb) > 0 && qAlpha(rgb) < leastAlpha);
            const int lightness = lightnessOf(toColour(rgb));
            // Upwards, so that a mask of noughts and ones keeps its two shades.
            return qAlpha(rgb) < leastAlpha ? kClear : uchar(lightness == kClear ? kClear + 1 : lightness);
        });
    }
    if (frames.isEmpty())
        firstImage = std::move(image);
    frames += frame;
}

QList<Asset<Drawing>> unpackDrawings(const PackedPictures& packed, BitOrder order) {
    QList<Asset<Drawing>> drawings;
    for (const PackedPicture& picture : packed.pictures) {
        auto drawing = std::ranges::find(drawings, picture.size, [](const Asset<Drawing>& other) {
            return other.content.firstImage.size();
        });
        if (drawing == drawings.end())
            drawing = drawings.insert(drawings.cend(), {picture.name, {.hasExactInk = true}});
        const QList<BitOrder> orders = possibleOrders(picture);
        for (QImage& image : unpack(picture, orders.contains(order) ? order : orders.value(0))) {
            image.setText(kScaleKey, QString::number(1));
            if (packed.statesFrames)
                image.setText(kFrameKey, QString::asprintf("%d %d", image.width(), image.height()));
            drawing->content.addFrame(std::move(image));
        }
    }
    return drawings;
}

QString hexOf(Colour colour) {
    return QString::asprintf("#%02x%02x%02x", colour.red, colour.green, colour.blue);
}

QList<AssetId> allAssets(const Pack& pack) {
    QList<AssetId> all;
    forEachList(pack, [&](AssetKind kind, const auto& assets) {
        for (int index = 0; index < assets.size(); ++index)
            all += {kind, index};
    });
    return all;
}

void Tileset::addProperty(quint32 tile, const QString& name, const QString& value) {
    const QString key = name.toLower().remove(u' ').remove(u'_');
    const int flag = key == u"solid" ? 1 : key.startsWith(u"flag") ? key.mid(4).toInt() : 0;
    if (flag >= 1 && flag <= MapView::kFlagCount && value != u"false" && value != u"0")
        flags[tile] |= 1 << (flag - 1);
}

QString objectsLeftOutRemark() {
    return Formats::tr("Objects were left out, since only tiles become walls.");
}

QRect TileMap::extentOf(const QList<int>& chosen) const {
    QRect extent;
    for (const int index : chosen)
        for (const Grid& chunk : layers[index].chunks)
            chunk.forEach([&](QPoint cell) { extent |= QRect(cell, cell); });
    return extent;
}

Grid TileMap::merged(const QList<int>& chosen) const {
    Grid walls(size ? QRect({}, *size) : extentOf(chosen));
    for (const int index : chosen) {
        for (const Grid& chunk : layers[index].chunks) {
            if (chunk.bounds == walls.bounds) {
                walls.cells |= chunk.cells;
                continue;
            }
            chunk.forEach([&](QPoint cell) {
                if (walls.bounds.contains(cell))
                    walls.set(cell);
            });
        }
    }
    return walls;
}

} // namespace brick::editor::formats
