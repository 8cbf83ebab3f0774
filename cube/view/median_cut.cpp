#include "cube/view/median_cut.h"

#include <QHash>

#include <span>

namespace brick::cube {
namespace {

struct Shade {
    QRgb colour;
    int pixels;
};

/// Shades that will share one colour of the palette.
struct Box {
    explicit Box(std::span<Shade> members) : shades(members) {
        double widest = -1;
        for (const int shift : {0, 8, 16}) {
            double weight = 0;
            double sum = 0;
            double squares = 0;
            for (const Shade& shade : shades) {
                const double level = shade.colour >> shift & 0xff;
                weight += shade.pixels;
                sum += shade.pixels * level;
                squares += shade.pixels * level * level;
            }
            mean |= qRound(sum / weight) << shift;
            const double spread = squares - sum * sum / weight;
            error += spread;
            if (spread > widest) {
                widest = spread;
                widestShift = shift;
                middle = sum / weight;
            }
        }
    }

    std::span<Shade> shades;
    QRgb mean = qRgb(0, 0, 0);
    /// The squared error of showing them all as the mean.
    double error = 0;
    int widestShift = 0;
    /// The mean of the widest channel.
    double middle = 0;
};

std::span<const QRgb> pixelsOf(const QImage& image, int y) {
    return {reinterpret_cast<const QRgb*>(image.constScanLine(y)), std::size_t(image.width())};
}

std::vector<Box> cutIntoBoxes(std::span<Shade> shades) {
    std::vector<Box> boxes{Box(shades)};
    while (boxes.size() < 256) {
        Box& worst = *std::ranges::max_element(boxes, {}, &Box::error);
        const auto isLow = [&](Shade shade) {
            return (shade.colour >> worst.widestShift & 0xff) <= worst.middle;
        };
        const std::span upper(std::partition(worst.shades.begin(), worst.shades.end(), isLow),
                              worst.shades.end());
        if (upper.empty())
            break;
        worst = Box(worst.shades.first(worst.shades.size() - upper.size()));
        boxes.emplace_back(upper);
    }
    return boxes;
}

} // namespace

QImage withOwnPalette(const QImage& image) {
    QHash<QRgb, int> counts;
    for (int y = 0; y < image.height(); ++y)
        for (const QRgb pixel : pixelsOf(image, y))
            ++counts[pixel];
    std::vector<Shade> shades;
    for (const auto& [colour, pixels] : counts.asKeyValueRange())
        shades.push_back({colour, pixels});

    QList<QRgb> palette;
    QHash<QRgb, uchar> indices;
    for (const Box& box : cutIntoBoxes(shades)) {
        for (const Shade& shade : box.shades)
            indices[shade.colour] = uchar(palette.size());
        palette += box.mean;
    }
    QImage indexed(image.size(), QImage::Format_Indexed8);
    indexed.setColorTable(palette);
    for (int y = 0; y < image.height(); ++y)
        std::ranges::transform(pixelsOf(image, y), indexed.scanLine(y),
                               [&](QRgb pixel) { return indices.value(pixel); });
    return indexed;
}

} // namespace brick::cube
