#include "emulator/look/raster_lcd.h"

namespace brick::emulator {
namespace {

using Band = DotGrid::Band;

/// Changes are gathered in strips of this many rows, and joined across gaps of as many columns.
constexpr int kStrip = 4;

std::span<const Band> bandsOf(const DotGrid::Axis& axis, int firstCell, int lastCell) {
    return {std::ranges::lower_bound(axis, firstCell, {}, &Band::cell),
            std::ranges::upper_bound(axis, lastCell, {}, &Band::cell)};
}

/// a * b / 255, rounded, without a division.
constexpr unsigned product(unsigned a, unsigned b) {
    return (a * b * 257 + 0x8080) >> 16;
}

void paintLine(const LcdPicture& picture, const Band& row, std::span<const Band> columns, Argb* line) {
    const int here = row.cell * LcdPicture::kColumns;
    const int above = std::max(here - LcdPicture::kColumns, 0);
    const auto shadowIn = [&](int column) {
        return (picture.ink[here + column] >> 24) * row.ownShadow +
               (picture.ink[above + column] >> 24) * row.priorShadow;
    };
    for (const Band& column : columns) {
        const int cell = here + column.cell;
        const unsigned cover = product(row.cover, column.cover);
        const unsigned shadow = (shadowIn(column.cell) * column.ownShadow +
                                 shadowIn(std::max(column.cell - 1, 0)) * column.priorShadow) >>
                                16;
        const Argb ground = mix(mix(picture.gap[cell], picture.paper[cell], cover), kOpaque, shadow);
        const Argb ink = picture.ink[cell];
        std::fill_n(line + column.start, column.length,
                    mix(ground, ink, product(ink >> 24, cover)) | kOpaque);
    }
}

} // namespace

void RasterLcd::setGrid(const DotGrid& grid) {
    if (grid == grid_)
        return;
    grid_ = grid;
    isBlank_ = true;
}

std::vector<Rect> RasterLcd::paint(const LcdPicture& picture, std::span<Argb> pixels) {
    std::vector<Rect> painted;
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
            if (const Rect area = paintCells(picture, Rect::spanning({left, top}, {right, bottom}), pixels);
                !area.isEmpty())
                painted.push_back(area);
            left = right;
        }
    }
    shown_ = picture;
    isBlank_ = false;
    return painted;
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

Rect RasterLcd::paintCells(const LcdPicture& picture, Rect cells, std::span<Argb> pixels) const {
    const auto columns = bandsOf(grid_.columns(), cells.x, cells.right());
    const auto rows = bandsOf(grid_.rows(), cells.y, cells.bottom());
    if (columns.empty() || rows.empty())
        return {};
    const auto last = [](std::span<const Band> bands) {
        return bands.back().start + bands.back().length - 1;
    };
    const Rect area =
        Rect::spanning({columns.front().start, rows.front().start}, {last(columns), last(rows)});

    const std::ptrdiff_t stride = grid_.glass().width;
    for (const Band& row : rows) {
        Argb* const line = pixels.data() + row.start * stride;
        paintLine(picture, row, columns, line);
        for (int copy = 1; copy < row.length; ++copy)
            std::copy_n(line + area.x, area.width, line + copy * stride + area.x);
    }
    return area;
}

} // namespace brick::emulator
