#include "emulator/replay/gif_export.h"

#include "core/engine/tint.h"
#include "core/replay/playback.h"
#include "emulator/replay/gif_colours.h"
#include "support/gif_writer.h"

#include <QCoreApplication>

namespace brick::replay {
namespace {

using Dots = std::array<Colour, Canvas::kWidth * Canvas::kHeight>;

Dots dotsOf(const Canvas& frame, const Scene& scene, const Palette& palette) {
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

/// A frame has at most a colour for each cell, and a few more: always fewer than GIF's 256.
QImage imageOf(const Dots& dots, Rect area, int scale) {
    QImage image(area.width * scale, area.height * scale, QImage::Format_Indexed8);
    QList<QRgb> colours;
    for (int y = 0; y < area.height; ++y) {
        uchar* line = image.scanLine(y * scale);
        for (const Colour dot : std::span(dots).subspan((area.y + y) * Canvas::kWidth + area.x, area.width)) {
            const QRgb colour = qRgb(dot.red, dot.green, dot.blue);
            if (!colours.contains(colour))
                colours += colour;
            line = std::fill_n(line, scale, uchar(colours.indexOf(colour)));
        }
        for (int copy = 1; copy < scale; ++copy)
            std::copy_n(image.constScanLine(y * scale), image.width(), image.scanLine(y * scale + copy));
    }
    image.setColorTable(colours);
    image.setOffset(QPoint(area.x, area.y) * scale);
    return image;
}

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

    std::optional<GifWriter> writer;
    std::optional<GifColours> colours;
    Playback playback(replay, pack);
    playback.seek(options.first);
    Dots shown;
    Millis owed{};
    for (int step = options.first; step <= options.last; ++step, playback.step()) {
        if (proceed && !proceed(step - options.first))
            return Problem{QCoreApplication::translate("GifExport", "cancelled")};
        // What rounding leaves over goes to the next frame, so that the pace holds.
        owed += step == options.last ? kLastFrame : playback.game().untilNextEvent();
        // So at 60 frames a second some are left out.
        if (script::asScriptGame(playback.game()) != nullptr && step > options.first &&
            owed.count() / 10 < kShortestCentiseconds)
            continue;
        const int centiseconds = std::max(owed.count() / 10, kShortestCentiseconds);
        owed = std::max(owed - Millis(10 * centiseconds), Millis::zero());

        Canvas frame;
        Scene scene;
        playback.game().draw(frame);
        playback.game().describe(scene);
        QImage changes;
        if (options.paint) {
            const QImage picture = options.paint(frame, scene, Millis(10 * centiseconds));
            if (!colours)
                colours.emplace(picture);
            changes = colours->changesIn(picture);
        } else {
            const Dots dots = dotsOf(frame, scene, options.palette);
            changes = imageOf(dots, writer ? changedArea(shown, dots) : Canvas::kBounds, options.scale);
            shown = dots;
        }
        if (!writer)
            writer.emplace(changes.size());
        writer->addFrame(changes, centiseconds, colours ? GifColours::kTransparent : -1);
    }
    return writer->finish();
}

} // namespace brick::replay
