#include "emulator/replay/gif_export.h"

#include "core/engine/tint.h"
#include "core/replay/playback.h"

#include <QCoreApplication>

#include <gif_lib.h>
#include <memory>

namespace brick::replay {
namespace {

using Dots = std::array<Colour, Canvas::kWidth * Canvas::kHeight>;

Dots dotsOf(const App& game, const Palette& palette) {
    Canvas frame;
    Scene scene;
    game.draw(frame);
    game.describe(scene);
    Dots dots;
    for (int y = 0; y < Canvas::kHeight; ++y)
        for (int x = 0; x < Canvas::kWidth; ++x)
            dots[y * Canvas::kWidth + x] =
                frame.isInk({x, y}) ? inkAt(palette, scene, {x, y}) : palette.paper;
    return dots;
}

/// At least one dot, since a frame cannot be empty.
Rect changedArea(const Dots& before, const Dots& after) {
    Point low{Canvas::kWidth, Canvas::kHeight};
    Point high;
    for (int index = 0; index < int(after.size()); ++index) {
        if (before[index] != after[index]) {
            const Point dot{index % Canvas::kWidth, index / Canvas::kWidth};
            low = {std::min(low.x, dot.x), std::min(low.y, dot.y)};
            high = {std::max(high.x, dot.x), std::max(high.y, dot.y)};
        }
    }
    return Rect::spanning(low.x <= high.x ? low : high, high);
}

/// giflib's encoder, writing into memory.
class GifWriter {
public:
    explicit GifWriter(int scale) : scale_(scale), gif_(EGifOpen(&bytes_, append, nullptr), close) {
        constexpr std::array<GifByteType, 3> kLoopForever{1, 0, 0};
        EGifSetGifVersion(gif_.get(), true);
        check(EGifPutScreenDesc(gif_.get(), Canvas::kWidth * scale, Canvas::kHeight * scale, 8, 0, nullptr));
        check(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
        check(EGifPutExtensionBlock(gif_.get(), 11, "NETSCAPE2.0"));
        check(EGifPutExtensionBlock(gif_.get(), kLoopForever.size(), kLoopForever.data()));
        check(EGifPutExtensionTrailer(gif_.get()));
    }

    /// Draws `area` of `dots` over the last frame.
    void addFrame(const Dots& dots, Rect area, int centiseconds) {
        const GraphicsControlBlock control{DISPOSE_DO_NOT, false, centiseconds, NO_TRANSPARENT_COLOR};
        std::array<GifByteType, 4> extension{};
        check(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE,
                               int(EGifGCBToExtension(&control, extension.data())), extension.data()));

        // A frame has at most a colour for each cell, and a few more: always fewer than GIF's 256.
        std::vector<Colour> colours;
        std::vector<GifPixelType> indices;
        for (int y = area.y; y <= area.bottom(); ++y) {
            for (const Colour colour : std::span(dots).subspan(y * Canvas::kWidth + area.x, area.width)) {
                const auto index = std::size_t(std::ranges::find(colours, colour) - colours.begin());
                if (index == colours.size())
                    colours.push_back(colour);
                indices.insert(indices.end(), scale_, GifPixelType(index));
            }
        }
        describeImage(area, colours);
        const int width = area.width * scale_;
        for (int line = 0; line < area.height * scale_; ++line)
            check(EGifPutLine(gif_.get(), &indices[line / scale_ * width], width));
    }

    std::optional<QByteArray> finish() {
        check(close(gif_.release()));
        return isOk_ ? std::optional(bytes_) : std::nullopt;
    }

private:
    static int append(GifFileType* gif, const GifByteType* data, int size) {
        static_cast<QByteArray*>(gif->UserData)->append(reinterpret_cast<const char*>(data), size);
        return size;
    }

    static int close(GifFileType* gif) { return EGifCloseFile(gif, nullptr); }
    void check(int status) { isOk_ = isOk_ && status == GIF_OK; }

    void describeImage(Rect area, const std::vector<Colour>& colours) {
        const int bits = GifBitSize(int(colours.size()));
        std::vector<GifColorType> table(1 << bits);
        std::ranges::transform(colours, table.begin(), [](Colour c) {
            return GifColorType{c.red, c.green, c.blue};
        });
        const ColorMapObject map{int(table.size()), bits, false, table.data()};
        check(EGifPutImageDesc(gif_.get(), area.x * scale_, area.y * scale_, area.width * scale_,
                               area.height * scale_, false, &map));
    }

    int scale_;
    QByteArray bytes_;
    std::unique_ptr<GifFileType, decltype(&close)> gif_;
    bool isOk_ = true;
};

} // namespace

Result<QByteArray> toGif(const Replay& replay, const PackView& pack, const GifOptions& options,
                         const std::function<bool(int)>& proceed) {
    constexpr Millis kLastFrame{1500};
    // Browsers show any shorter frame for a tenth of a second.
    constexpr int kShortestCentiseconds = 2;
    if (options.last - options.first > GifOptions::kMostSteps)
        return Problem{QCoreApplication::translate("GifExport",
                                                   "a GIF holds at most %L1 steps; choose a shorter stretch")
                           .arg(GifOptions::kMostSteps)};

    GifWriter writer(options.scale);
    Playback playback(replay, pack);
    playback.seek(options.first);
    Dots shown;
    Millis owed{};
    for (int step = options.first; step <= options.last; ++step, playback.step()) {
        if (proceed && !proceed(step - options.first))
            return Problem{QCoreApplication::translate("GifExport", "cancelled")};
        const Dots dots = dotsOf(playback.game(), options.palette);
        // What rounding leaves over goes to the next frame, so that the pace holds.
        owed += step == options.last ? kLastFrame : playback.game().untilNextEvent();
        const int centiseconds = std::max(owed.count() / 10, kShortestCentiseconds);
        owed = std::max(owed - Millis(10 * centiseconds), Millis::zero());
        writer.addFrame(dots, step == options.first ? Canvas::kBounds : changedArea(shown, dots),
                        centiseconds);
        shown = dots;
    }
    if (const auto bytes = writer.finish())
        return *bytes;
    return Problem{QCoreApplication::translate("GifExport", "the GIF could not be encoded")};
}

} // namespace brick::replay
