#pragma once

#include "core/engine/sprite.h"

#include <QList>
#include <QString>

#include <optional>

namespace brick {

/// One frame of a sprite, as the editor holds it. Copies share their pixels until one changes.
class Picture {
public:
    Picture() = default;
    Picture(int width, int height, Pixel fill = Pixel::Clear)
        : width_(width), height_(height), pixels_(qsizetype(width) * height, fill) {}

    int width() const { return width_; }
    int height() const { return height_; }
    Rect bounds() const { return {0, 0, width_, height_}; }
    const QList<Pixel>& pixels() const { return pixels_; }

    Pixel at(Point point) const { return pixels_.at(point.y * width_ + point.x); }
    void set(Point point, Pixel pixel) { pixels_[point.y * width_ + point.x] = pixel; }

    bool hasGrey() const;
    bool hasClear() const;
    /// One past the last opaque column: the width of a glyph.
    int opaqueWidth() const;
    Picture transformed(Transform transform) const;

    /// Row `y` in the symbols of symbolOf().
    QString row(int y) const;
    /// The inverse of row(), for a symbol for each column. Gives the first that stands for no pixel, if any.
    std::optional<QChar> setRow(int y, QStringView symbols);

    friend bool operator==(const Picture&, const Picture&) = default;

private:
    int width_ = 0;
    int height_ = 0;
    QList<Pixel> pixels_;
};

/// `.` paper, `1` to `7` greys, `#` ink, `-` transparent.
QChar symbolOf(Pixel pixel);
std::optional<Pixel> pixelFor(QChar symbol);

} // namespace brick
