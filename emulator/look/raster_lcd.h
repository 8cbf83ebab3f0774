#pragma once

#include "emulator/look/dot_grid.h"
#include "emulator/look/lcd_picture.h"

#include <bitset>
#include <span>

namespace brick::emulator {

/// Paints the LCD on the CPU. resources/shaders/lcd.frag paints the same picture.
class RasterLcd {
public:
    void setGrid(const DotGrid& grid);
    const DotGrid& grid() const { return grid_; }

    /// Repaints what differs from the last picture, and gives those rectangles. `pixels` are the rows of the
    /// grid's glass with no padding, and must still hold the last picture unless the grid has changed.
    std::vector<Rect> paint(const LcdPicture& picture, std::span<Argb> pixels);

private:
    using Columns = std::bitset<LcdPicture::kColumns>;

    /// `cells` are columns and rows of an LcdPicture. Gives the area that they cover.
    Rect paintCells(const LcdPicture& picture, Rect cells, std::span<Argb> pixels) const;
    Columns changesIn(const LcdPicture& picture, int top, int bottom) const;

    DotGrid grid_;
    LcdPicture shown_;
    bool isBlank_ = true;
};

} // namespace brick::emulator
