#include "emulator/look/raster_lcd.h"

#include <utility>

namespace brick::emulator {
namespace {

using Band = DotGrid::Band;

/// Changes are gathered in strips of this many rows, and joined across gaps of as many columns.
constexpr int kStrip = 4;

std::span<const Band> bandsOf(const DotGrid::Axis& axis, int firstCell, int lastCell) {
    return {std::ranges::lower_bound(axis, firstCell, {}, &Band::cell),
            std::ranges::upper_bound(axis, lastCell, {}, &Band::cell)};
}

std::span<const Band> bandsOver(const DotGrid::Axis& axis, int firstPixel, int lastPixel) {
    return {std::ranges::upper_bound(axis, firstPixel, {}, &Band::start) - 1,
            std::ranges::upper_bound(axis, lastPixel, {}, &Band::start)};
}

/// a * b / 255, rounded, without a division.
constexpr unsigned product(unsigned a, unsigned b) {
    return (a * b * 257 + 0x8080) >> 16;
}

/// Bands are short, and are filled this many pixels at a time. The next band paints over the excess.
constexpr int kPixelsAtOnce = 4;

void paintLine(const LcdPicture& picture, const Band row, std::span<const Band> columns, Argb* line) {
    const int here = row.cell * LcdPicture::kColumns;
    const int above = std::max(here - LcdPicture::kColumns, 0);
    const auto shadowIn = [&](int column) {
        return (picture.ink[here + column] >> 24) * row.ownShadow +
               (picture.ink[above + column] >> 24) * row.priorShadow;
    };
    unsigned ownShadow = shadowIn(std::max(columns.front().cell - 1, 0));
    for (auto band = columns.begin(); band != columns.end();) {
        const int column = band->cell;
        const unsigned priorShadow = std::exchange(ownShadow, shadowIn(column));
        const WideArgb gap(picture.gap[here + column]);
        const WideArgb paper(picture.paper[here + column]);
        const WideArgb ink(picture.ink[here + column]);
        const unsigned darkness = picture.ink[here + column] >> 24;
        for (; band != columns.end() && band->cell == column; ++band) {
            const unsigned cover = product(row.cover, band->cover);
            const unsigned shadow = (ownShadow * band->ownShadow + priorShadow * band->priorShadow) >> 16;
            const WideArgb ground = mix(cover == 255 ? paper : mix(gap, paper, cover), WideArgb(), shadow);
            const Argb colour = mix(ground, ink, product(darkness, cover)).narrow() | kOpaque;
            for (int x = band->start, end = x + band->length; x < end; x += kPixelsAtOnce)
                std::fill_n(line + x, kPixelsAtOnce, colour);
        }
    }
}

} // namespace

void RasterLcd::setGrid(const DotGrid& grid) {
    if (grid == grid_)
        return;
    grid_ = grid;
    isBlank_ = true;
}

std::vector<Rect> RasterLcd::takeChanges(const LcdPicture& picture) {
    std::vector<Rect> changes;
    for (int top = 0; top < LcdPicture::kRows; top += kStrip) {
        const int bottom = std::min(top + kStrip, LcdPicture::kRows) - 1;
        // A cell also shades those to its right and below.
        Columns stale = isBlank_ ? Columns().set() : changesIn(picture, std::max(top - 1, 0), bottom);
        stale |= stale << 1;
        for (int left = 0; left < LcdPicture::kColumns; ++left) {
            if (!stale[left])
                continue;
            int right = left;
            for (int next = left; next < LcdPicture::kColumns && next <= right + kStrip; ++next)
                right = stale[next] ? next : right;
            if (const Rect area = areaOf(Rect::spanning({left, top}, {right, bottom})); !area.isEmpty())
                changes.push_back(area);
            left = right;
        }
    }
    shown_ = picture;
    isBlank_ = false;
    return changes;
}

void RasterLcd::paintArea(const LcdPicture& picture, Rect area, Argb* pixels, std::ptrdiff_t stride) const {
    if (area.isEmpty())
        return;
    const auto columns = bandsOver(grid_.columns(), area.x, area.right());
    std::vector<Argb> line(grid_.glass().width + kPixelsAtOnce);
    for (const Band& row : bandsOver(grid_.rows(), area.y, area.bottom())) {
        paintLine(picture, row, columns, line.data());
        const Rect rows = area.intersected({area.x, row.start, area.width, row.length});
        for (int y = rows.y; y <= rows.bottom(); ++y)
            std::copy_n(&line[area.x], area.width, pixels + (y - area.y) * stride);
    }
}

std::vector<Rect> RasterLcd::paint(const LcdPicture& picture, std::span<Argb> pixels) {
    const std::ptrdiff_t stride = grid_.glass().width;
    std::vector<Rect> changes = takeChanges(picture);
    for (const Rect area : changes)
        paintArea(picture, area, &pixels[area.y * stride + area.x], stride);
    return changes;
}

RasterLcd::Columns RasterLcd::changesIn(const LcdPicture& picture, int top, int bottom) const {
    Columns changes;
    for (const auto layer : {&LcdPicture::ink, &LcdPicture::paper, &LcdPicture::gap}) {
        for (int row = top; row <= bottom; ++row) {
            const Argb* const now = &(picture.*layer)[row * LcdPicture::kColumns];
            const Argb* const before = &(shown_.*layer)[row * LcdPicture::kColumns];
            if (std::equal(now, now + LcdPicture::kColumns, before))
                continue;
            for (int column = 0; column < LcdPicture::kColumns; ++column)
                if (now[column] != before[column])
                    changes.set(column);
        }
    }
    return changes;
}

Rect RasterLcd::areaOf(Rect cells) const {
    const auto columns = bandsOf(grid_.columns(), cells.x, cells.right());
    const auto rows = bandsOf(grid_.rows(), cells.y, cells.bottom());
    if (columns.empty() || rows.empty())
        return {};
    const auto last = [](std::span<const Band> bands) {
        return bands.back().start + bands.back().length - 1;
    };
    return Rect::spanning({columns.front().start, rows.front().start}, {last(columns), last(rows)});
}

} // namespace brick::emulator
