#include "editor/widgets/pictures.h"

#include <QGuiApplication>
#include <QPainter>

namespace brick::editor {

QColor toQColor(Colour colour) {
    return {colour.red, colour.green, colour.blue};
}

QColor colourOf(Pixel pixel, const Palette& palette) {
    if (pixel == Pixel::Clear)
        return Qt::transparent;
    const auto blend = [pixel](int paper, int ink) { return paper + (ink - paper) * shadeOf(pixel) / kInk; };
    return {blend(palette.paper.red, palette.ink.red), blend(palette.paper.green, palette.ink.green),
            blend(palette.paper.blue, palette.ink.blue)};
}

QImage imageOf(const Picture& picture, const Palette& palette) {
    std::array<QRgb, int(Pixel::Clear) + 1> colours{};
    for (int pixel = 0; pixel < int(Pixel::Clear); ++pixel)
        colours[pixel] = colourOf(Pixel(pixel), palette).rgba();
    QImage image(picture.width(), picture.height(), QImage::Format_ARGB32_Premultiplied);
    std::ranges::transform(picture.pixels(), reinterpret_cast<QRgb*>(image.bits()),
                           [&](Pixel pixel) { return colours[int(pixel)]; });
    return image;
}

QImage imageOf(const Canvas& canvas, const Palette& palette) {
    Picture picture(Canvas::kWidth, Canvas::kHeight);
    for (int y = 0; y < Canvas::kHeight; ++y)
        for (int x = 0; x < Canvas::kWidth; ++x)
            picture.set({x, y}, canvas.isInk({x, y}) ? Pixel::Ink : Pixel::Paper);
    return imageOf(picture, palette);
}

QPixmap tileOf(const QImage& image, QSize size, const QColor& background) {
    const qreal ratio = qGuiApp->devicePixelRatio();
    QPixmap tile(size * ratio);
    tile.fill(background);
    const int factor = std::min(tile.width() / image.width(), tile.height() / image.height());
    const QImage fitted = factor > 0
                              ? image.scaled(image.size() * factor)
                              : image.scaled(tile.size(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QPainter(&tile).drawImage((tile.width() - fitted.width()) / 2, (tile.height() - fitted.height()) / 2,
                              fitted);
    tile.setDevicePixelRatio(ratio);
    return tile;
}

QIcon untinted(const QPixmap& pixmap) {
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

QBrush chequerBrush(const QColor& base, int squareSize) {
    const bool isDark = base.lightness() < 128;
    QImage squares(2, 2, QImage::Format_RGB32);
    squares.fill(isDark ? 0xff6a6a6a : 0xffe6e6e6);
    for (const int corner : {0, 1})
        squares.setPixel(corner, corner, isDark ? 0xff5a5a5a : 0xffcfcfcf);
    return squares.scaled(squares.size() * squareSize);
}

} // namespace brick::editor
