#pragma once

#include "core/engine/brush.h"
#include "core/engine/canvas.h"
#include "core/engine/font.h"
#include "core/engine/shapes.h"

namespace brick {

enum class Align : std::uint8_t { Left, Centre, Right };

/// Draws on a canvas, within a clip. It is a cheap value: copy it to narrow the clip.
class Painter {
public:
    explicit Painter(Canvas& canvas) : canvas_(&canvas) {}

    Painter clipped(Rect clip) const;

    /// With ink. A default argument would build a Brush at each of its many calls.
    void fill(Rect box) const;
    void fill(Rect box, const Brush& brush) const;
    void invert(Rect box) const;
    void line(Point from, Point to, const Brush& brush = kInk) const;
    void rect(Rect box, Style style, const Brush& brush = kInk) const;
    void oval(Rect box, Style style, const Brush& brush = kInk) const;
    void triangle(const std::array<Point, 3>& corners, Style style, const Brush& brush = kInk) const;
    /// A triangle for each three points in a row.
    void strip(std::span<const Point> points, Style style, const Brush& brush = kInk) const;
    /// A triangle from the first point to each later pair.
    void fan(std::span<const Point> points, Style style, const Brush& brush = kInk) const;

    /// Frame numbers wrap, so an animation can pass a running count.
    void sprite(const Sprite& picture, int frame, Point at) const;
    void sprite(const Sprite& picture, int frame, Point at, Transform transform) const;

    /// `at` is the top of the line at its left end, its middle or its right end.
    void text(const Font& font, std::string_view words, Point at, Align align = Align::Left) const;
    /// Wraps to the width of `box`; lines that start below it are left out.
    void paragraph(const Font& font, std::string_view words, Rect box, Align align = Align::Left) const;

private:
    void blitPlanes(const Sprite& picture, int frame, Point at) const;
    void blitDots(const Sprite& picture, int frame, Point at, Transform transform) const;

    Canvas* canvas_;
    Rect clip_ = Canvas::kBounds;
};

} // namespace brick
