#include "editor/formats/fit/ink_converter.h"

#include "editor/formats/fit/fitters.h"

#include <numeric>

namespace brick::editor::formats {
namespace {

/// All frames of any sprite, and an even selection from a film, so that the preview stays live.
QList<QImage> sampleFrames(const Drawing& drawing) {
    constexpr qint64 kSamplePixels = 4'000'000;
    const qint64 step = 1 + drawing.frames.size() * drawing.frames.first().sizeInBytes() / kSamplePixels;
    QList<QImage> frames;
    for (qsizetype index = 0; index < drawing.frames.size(); index += step)
        frames += drawing.frames[index];
    return frames;
}

Pixel nearestGrey(int lightness) {
    return Pixel(((255 - lightness) * int(Pixel::Ink) + 127) / 255);
}

/// Atkinson's error diffusion. It passes on only three quarters of the error, which keeps small pictures
/// crisp.
class Diffusion {
public:
    explicit Diffusion(int width) { errors_.fill(std::vector<int>(width + 3)); }

    bool isInk(Shade shade, int x) {
        // In eighths of a shade, with one spare column at the left.
        const int wanted = 8 * shade + errors_[0][x + 1];
        const bool isInk = wanted > 8 * kInk / 2;
        for (const Point to : {Point{1, 0}, {2, 0}, {-1, 1}, {0, 1}, {1, 1}, {0, 2}})
            errors_[to.y][x + 1 + to.x] += (wanted - (isInk ? 8 * kInk : 0)) / 8;
        return isInk;
    }

    void nextRow() {
        std::ranges::fill(errors_.front(), 0);
        std::rotate(errors_.begin(), errors_.begin() + 1, errors_.end());
    }

private:
    std::array<std::vector<int>, 3> errors_;
};

/// The largest number that divides the size, and every place where a pixel differs from its neighbour.
int blockSize(const Drawing& drawing) {
    const QSize size = drawing.firstImage.size();
    int block = std::gcd(size.width(), size.height());
    for (const QImage& frame : drawing.frames) {
        for (int y = 0; y < size.height() && block > 1; ++y) {
            const uchar* line = frame.constScanLine(y);
            if (y % block != 0 && std::equal(line, line + size.width(), frame.constScanLine(y - 1)))
                continue;
            block = std::gcd(block, y);
            for (int x = 1; x < size.width(); ++x)
                if (line[x] != line[x - 1])
                    block = std::gcd(block, x);
        }
    }
    return block;
}

} // namespace

InkConverter::InkConverter(const Drawing& drawing, Choices& choices)
    : inverts_(choices.invert), isStill_(drawing.frames.size() == 1) {
    std::array<bool, 256> isUsed{};
    for (const QImage& frame : sampleFrames(drawing))
        for (int y = 0; y < frame.height(); ++y)
            for (const uchar lightness : std::span(frame.constScanLine(y), frame.width()))
                isUsed[lightness] = true;
    hasClear_ = std::exchange(isUsed[Drawing::kClear], false);
    for (int lightness = 0; lightness < 256; ++lightness) {
        if (!isUsed[lightness])
            continue;
        ++levels_;
        darkest_ = std::min(darkest_, lightness);
        lightest_ = lightness;
        hasOurGreys_ = hasOurGreys_ && lightnessOf(nearestGrey(lightness)) == lightness;
    }
    const bool isOurs = !drawing.firstImage.text(kFrameKey).isEmpty();
    // A shape in one colour on a transparent ground is meant to be seen, however light it is.
    constexpr int kLeastContrast = 48;
    const bool isSilhouette =
        hasClear_ && lightest_ - darkest_ < kLeastContrast && !isOurs && !drawing.hasExactInk;
    shading_ = chosenOr(choices.shading, [&] {
        if (isSilhouette)
            return Shading::Threshold;
        constexpr int kLevelsOfPixelArt = 16;
        const bool hasGrey = levels_ > int(isUsed.front()) + int(isUsed.back());
        if (hasOurGreys_ && hasGrey && (levels_ > 2 || isOurs))
            return Shading::Greys;
        return levels_ > kLevelsOfPixelArt ? Shading::Dither : Shading::Threshold;
    });
    threshold_ = chosenOr(choices.threshold, [&] {
        if (isSilhouette)
            return 256;
        return levels_ >= 2 ? (darkest_ + lightest_) / 2 + 1 : 128;
    });
}

Shade InkConverter::shadeFor(int lightness) const {
    const int reach = std::max(lightness < threshold_ ? threshold_ - darkest_ : lightest_ - threshold_, 1);
    return Shade(std::clamp<int>(kInk / 2 + (threshold_ - lightness) * (kInk / 2) / reach, kPaper, kInk));
}

Picture InkConverter::pictureOf(const QImage& frame) const {
    Picture picture(frame.width(), frame.height());
    Diffusion diffusion(picture.width());
    const auto pixelAt = [&](uchar lightness, Point dot) {
        if (shading_ == Shading::Greys)
            return nearestGrey(lightness);
        // Diffusion keeps more detail, but would shimmer from frame to frame.
        const bool isInk = shading_ == Shading::Threshold ? lightness < threshold_
                           : isStill_                     ? diffusion.isInk(shadeFor(lightness), dot.x)
                                                          : isDitheredInk(shadeFor(lightness), dot);
        return isInk ? Pixel::Ink : Pixel::Paper;
    };
    for (int y = 0; y < picture.height(); ++y, diffusion.nextRow()) {
        const uchar* line = frame.constScanLine(y);
        for (int x = 0; x < picture.width(); ++x) {
            if (line[x] == Drawing::kClear)
                continue;
            const Pixel pixel = pixelAt(line[x], {x, y});
            picture.set({x, y}, inverts_ ? Pixel(int(Pixel::Ink) - int(pixel)) : pixel);
        }
    }
    return picture;
}

int proposedZoom(const Drawing& drawing) {
    const int block = blockSize(drawing);
    if (const int stated = drawing.firstImage.text(kScaleKey).toInt(); stated > 0 && block % stated == 0)
        return stated;
    const QSize size = drawing.firstImage.size();
    for (const QSize known : {QSize(Canvas::kWidth, Canvas::kHeight), QSize(kBoardWidth, kBoardHeight)})
        if (const int zoom = size.width() / known.width();
            zoom > 0 && size == known * zoom && block % zoom == 0)
            return zoom;
    // Small art is often drawn with strokes two dots wide.
    const bool fitsScreen = size.width() <= Canvas::kWidth && size.height() <= Canvas::kHeight;
    for (int zoom = block; zoom >= (fitsScreen ? 3 : 2); --zoom)
        if (block % zoom == 0 && std::min(size.width(), size.height()) / zoom >= kCellSize)
            return zoom;
    return 1;
}

uchar meanOf(const QImage& frame, QRect area) {
    qint64 sum = 0;
    qint64 opaque = 0;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (const uchar lightness : std::span(frame.constScanLine(y) + area.x(), area.width())) {
            opaque += int(lightness != Drawing::kClear);
            sum += lightness != Drawing::kClear ? lightness : 0;
        }
    }
    if (2 * opaque < qint64(area.width()) * area.height())
        return Drawing::kClear;
    return sum / opaque == Drawing::kClear ? 0 : uchar(sum / opaque);
}

qint64 countInk(const Drawing& drawing) {
    Choices choices;
    const Picture picture = InkConverter(drawing, choices).pictureOf(drawing.frames.first());
    qint64 ink = 0;
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width(); ++x)
            if (const Pixel pixel = picture.at({x, y}); pixel != Pixel::Clear)
                ink += int(isDitheredInk(shadeOf(pixel), {x, y}));
    return ink;
}

} // namespace brick::editor::formats
