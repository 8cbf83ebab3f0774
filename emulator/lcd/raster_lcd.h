#pragma once

#include "emulator/lcd/dot_grid.h"
#include "emulator/lcd/lcd_picture.h"

#include <QImage>
#include <QRegion>

#include <bitset>

namespace brick::emulator {

/// Paints the LCD on the CPU. resources/shaders/lcd.frag paints the same picture.
class RasterLcd {
public:
    void setGrid(const DotGrid& grid);

    /// Repaints what differs from the last picture, and gives that part.
    QRegion paint(const LcdPicture& picture);

    const QImage& image() const { return image_; }

private:
    using Columns = std::bitset<LcdPicture::kColumns>;

    /// `cells` are columns and rows of an LcdPicture. Gives their pixels.
    QRect paintCells(const LcdPicture& picture, const QRect& cells);
    Columns changesIn(const LcdPicture& picture, int top, int bottom) const;

    DotGrid grid_;
    QImage image_;
    LcdPicture shown_;
    bool isBlank_ = true;
};

} // namespace brick::emulator
