#include "editor/formats/foreign.h"

namespace brick::editor::formats {

void Drawing::addFrame(QImage image) {
    image.convertTo(QImage::Format_ARGB32);
    QImage frame(image.size(), QImage::Format_Grayscale8);
    const int width = image.width();
    for (int y = 0; y < image.height(); ++y) {
        const auto* colours = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        std::transform(colours, colours + width, frame.scanLine(y), [](QRgb rgb) {
            const int lightness = lightnessOf({uchar(qRed(rgb)), uchar(qGreen(rgb)), uchar(qBlue(rgb))});
            // Upwards, so that a mask of noughts and ones keeps its two shades.
            return qAlpha(rgb) < 128 ? kClear : uchar(lightness == kClear ? kClear + 1 : lightness);
        });
    }
    if (frames.isEmpty())
        cover = std::move(image);
    frames += frame;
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

QList<int> TileMap::visibleLayers() const {
    QList<int> visible;
    for (int index = 0; index < layers.size(); ++index)
        if (layers[index].isVisible)
            visible += index;
    return visible;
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
