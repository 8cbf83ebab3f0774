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

    /// The pixels in which `picture` differs from the last one given: all of them, on a new grid.
    std::vector<Rect> takeChanges(const LcdPicture& picture);
    /// Paints part of the glass. `pixels` start at its corner, and their rows are `stride` apart.
    void paintArea(const LcdPicture& picture, Rect area, Argb* pixels, std::ptrdiff_t stride) const;

    /// Paints the changes, and gives them. `pixels` are the rows of the grid's glass with no padding, and
    /// must still hold the last picture unless the grid has changed.
    std::vector<Rect> paint(const LcdPicture& picture, std::span<Argb> pixels);

private:
    using Columns = std::bitset<LcdPicture::kColumns>;

    /// `cells` are columns and rows of an LcdPicture.
    Rect areaOf(Rect cells) const;
    Columns changesIn(const LcdPicture& picture, int top, int bottom) const;

    DotGrid grid_;
    LcdPicture shown_;
    bool isBlank_ = true;
};

} // namespace brick::emulator
