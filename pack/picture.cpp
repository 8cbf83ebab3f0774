#include "pack/picture.h"

#include <array>

namespace brick {
namespace {

constexpr std::u16string_view kPixelSymbols = u".1234567#-";

} // namespace

bool Picture::hasGrey() const {
    return std::ranges::any_of(pixels_,
                               [](Pixel pixel) { return pixel > Pixel::Paper && pixel < Pixel::Ink; });
}

int Picture::opaqueWidth() const {
    int width = 0;
    for (int y = 0; y < height_; ++y)
        for (int x = width; x < width_; ++x)
            width = at({x, y}) == Pixel::Clear ? width : x + 1;
    return width;
}

Picture Picture::transformed(Transform transform) const {
    Picture result = transform.quarterTurns % 2 == 0 ? Picture(width_, height_) : Picture(height_, width_);
    for (int y = 0; y < height_; ++y)
        for (int x = 0; x < width_; ++x)
            result.set(transform.map({x, y}, width_, height_), at({x, y}));
    return result;
}

QString Picture::row(int y) const {
    QString text(width_, Qt::Uninitialized);
    std::transform(pixels_.begin() + y * width_, pixels_.begin() + (y + 1) * width_, text.begin(),
                   [](Pixel pixel) { return symbolOf(pixel); });
    return text;
}

QChar symbolOf(Pixel pixel) {
    return kPixelSymbols[int(pixel)];
}

std::optional<Pixel> pixelFor(QChar symbol) {
    // A table, since a large pack has a million dots.
    static constexpr auto kPixels = [] {
        std::array<std::optional<Pixel>, 128> pixels{};
        for (std::size_t index = 0; index < kPixelSymbols.size(); ++index)
            pixels[kPixelSymbols[index]] = Pixel(index);
        return pixels;
    }();
    return symbol.unicode() < kPixels.size() ? kPixels[symbol.unicode()] : std::nullopt;
}

} // namespace brick
