#include "pack/picture.h"

#include <array>

namespace brick {
namespace {

constexpr std::u16string_view kPixelSymbols = u".1234567#-";

/// It reads on to the end, since a loop with a way out cannot be vectorised.
bool hasAny(const QList<Pixel>& pixels, Pixel lowest, Pixel highest) {
    std::uint8_t found = 0;
    for (const Pixel pixel : pixels)
        found |= std::uint8_t(pixel >= lowest) & std::uint8_t(pixel <= highest);
    return found != 0;
}

} // namespace

bool Picture::hasGrey() const {
    return hasAny(pixels_, Pixel(int(Pixel::Paper) + 1), Pixel(int(Pixel::Ink) - 1));
}

bool Picture::hasClear() const {
    return hasAny(pixels_, Pixel::Clear, Pixel::Clear);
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

std::optional<QChar> Picture::setRow(int y, QStringView symbols) {
    Pixel* next = &pixels_[y * width_];
    for (const QChar symbol : symbols.first(width_)) {
        const auto pixel = pixelFor(symbol);
        if (!pixel)
            return symbol;
        *next++ = *pixel;
    }
    return std::nullopt;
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
