#include "emulator/lcd/raster_lcd.h"

#include <span>

namespace brick::emulator {
namespace {

using Band = DotGrid::Band;

/// Changes are looked for in squares of this many cells.
constexpr int kTile = 4;

std::span<const Band> bandsOf(const DotGrid::Axis& axis, int firstCell, int lastCell) {
    return {std::ranges::lower_bound(axis, firstCell, {}, &Band::cell),
            std::ranges::upper_bound(axis, lastCell, {}, &Band::cell)};
}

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
    image_ = QImage(grid.glass(), QImage::Format_RGB32);
    isBlank_ = true;
}

QRegion RasterLcd::paint(const LcdPicture& picture) {
    constexpr QRect kAllCells(0, 0, LcdPicture::kColumns, LcdPicture::kRows);
    if (image_.isNull())
        return {};
    QRegion painted;
    for (int top = 0; top < LcdPicture::kRows; top += kTile) {
        QRect run;
        for (int left = 0; left < LcdPicture::kColumns + kTile; left += kTile) {
            const QRect tile = QRect(left, top, kTile, kTile) & kAllCells;
            // A cell also shades those to its right and below.
            if (!tile.isEmpty() && (isBlank_ || isStale(picture, tile.adjusted(-1, -1, 0, 0) & kAllCells)))
                run |= tile;
            else if (!run.isEmpty())
                painted += paintCells(picture, std::exchange(run, {}));
        }
    }
    shown_ = picture;
    isBlank_ = false;
    return painted;
}

bool RasterLcd::isStale(const LcdPicture& picture, const QRect& cells) const {
    Argb difference = 0;
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        const int first = row * LcdPicture::kColumns + cells.left();
        for (int cell = first; cell < first + cells.width(); ++cell)
            difference |= (picture.ink[cell] ^ shown_.ink[cell]) |
                          (picture.paper[cell] ^ shown_.paper[cell]) | (picture.gap[cell] ^ shown_.gap[cell]);
    }
    return difference != 0;
}

QRect RasterLcd::paintCells(const LcdPicture& picture, const QRect& cells) {
    const auto columns = bandsOf(grid_.columns(), cells.left(), cells.right());
    const auto rows = bandsOf(grid_.rows(), cells.top(), cells.bottom());
    if (columns.empty() || rows.empty())
        return {};
    const auto last = [](std::span<const Band> bands) {
        return bands.back().start + bands.back().length - 1;
    };
    const QRect pixels(QPoint(columns.front().start, rows.front().start), QPoint(last(columns), last(rows)));

    auto* const bits = reinterpret_cast<Argb*>(image_.bits());
    const qsizetype stride = image_.width();
    for (const Band& row : rows) {
        Argb* const line = bits + row.start * stride;
        paintLine(picture, row, columns, line);
        for (int copy = 1; copy < row.length; ++copy)
            std::copy_n(line + pixels.x(), pixels.width(), line + copy * stride + pixels.x());
    }
    return pixels;
}

} // namespace brick::emulator
