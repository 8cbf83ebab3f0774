#include "emulator/look/reflector.h"

#include <cmath>

namespace brick::emulator {
namespace {

/// How much of the backlight reaches a cell, from 0 to 1. Two LEDs stand at each side.
float lightAt(int column, int row) {
    const auto fromNearerEnd = [](int at, int count) { return float(std::min(at, count - 1 - at)); };
    const float across = (fromNearerEnd(column, LcdPicture::kColumns) + 4) / 24;
    float light = 0.16F;
    for (const float led : {0.24F * LcdPicture::kRows, 0.76F * LcdPicture::kRows}) {
        const float down = (float(row) - led) / 17;
        const float falloff = 1 + across * across + down * down;
        light += 0.72F / (falloff * falloff);
    }
    return light;
}

/// Tracks that run along, turn by 45 degrees and end in a pad, as on a circuit board.
Canvas circuitTraces() {
    struct Track {
        Point start;
        int lead;
        int slant;
        int tail;
    };
    // The right half is the left turned half-way round.
    constexpr Track kTracks[] = {{{0, 5}, 10, 4, 12},  {{0, 13}, 5, 5, 6},   {{0, 27}, 14, -5, 14},
                                 {{0, 33}, 20, -4, 3}, {{0, 43}, 7, -4, 8},  {{24, 46}, 4, -8, 6},
                                 {{22, 15}, 9, -6, 9}, {{30, 2}, 12, 2, 10}, {{33, 33}, 3, -5, 2}};
    Canvas traces;
    const auto etch = [&traces](Point dot) {
        traces.set(dot, true);
        traces.set(Point{Canvas::kWidth - 1, Canvas::kHeight - 1} - dot, true);
    };
    for (const Track& track : kTracks) {
        Point at = track.start;
        const int turnEnd = track.lead + std::abs(track.slant);
        for (int step = 0; step < turnEnd + track.tail; ++step) {
            etch(at);
            const bool isTurning = step >= track.lead && step < turnEnd;
            at = at + Point{1, isTurning ? track.slant / std::abs(track.slant) : 0};
        }
        for (const Point rim : {Point{0, 0}, {1, -1}, {1, 1}, {2, 0}})
            etch(at + rim);
    }
    return traces;
}

} // namespace

void lightReflector(LcdPicture& picture, const Palette& palette, const LcdOptions& options) {
    const Argb paper = toArgb(palette.paper);
    const Argb backlight = toArgb(palette.backlight == Colour() ? palette.paper : palette.backlight);
    for (int cell = 0; cell < LcdPicture::kCells; ++cell) {
        const float light = lightAt(cell % LcdPicture::kColumns, cell / LcdPicture::kColumns) *
                            float(options.backlight) / 100;
        const auto share = unsigned(255 * std::min(light, 1.0F));
        picture.paper[cell] = mix(paper, backlight, share);
        picture.gap[cell] = mix(toArgb(palette.gap), mix(backlight, toArgb(palette.gap), 64), share);
    }
    if (palette.colouring != Colouring::Coloured || palette.traces == 0)
        return;
    const Canvas traces = circuitTraces();
    for (int y = 0; y < Canvas::kHeight; ++y) {
        for (int x = 0; x < Canvas::kWidth; ++x) {
            if (!traces.isInk({x, y}))
                continue;
            for (LcdPicture::Layer* layer : {&picture.paper, &picture.gap}) {
                Argb& ground = (*layer)[LcdPicture::cellOf({x, y})];
                ground = mix(ground, toArgb(palette.ink), palette.traces / 2);
            }
        }
    }
}

} // namespace brick::emulator
