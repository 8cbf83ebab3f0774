#pragma once

#include "core/engine/shapes.h"
#include "editor/grid/sheet.h"
#include "pack/pack.h"

namespace brick::editor {

enum class Tool { Pencil, Eraser, Line, Rectangle, Oval, Fill, Select, Move, Picker, Start, Text };

inline constexpr int kLargestBrush = 12;

struct Pen {
    Tool tool = Tool::Pencil;
    Pixel ink = Pixel::Ink;
    Style style = Style::Outlined;
    /// Each dot is repeated across the vertical or the horizontal centre line.
    bool mirrorsX = false;
    bool mirrorsY = false;
    /// Across the round brush, in cells.
    int size = 1;
    /// For the text tool, which draws each of the font's dots `textScale` cells wide.
    SpriteArt font;
    int textScale = 1;

    bool usesBrush() const { return tool < Tool::Fill; }
    /// The rows of cells that the brush covers when it is at (0, 0).
    QList<Rect> brushRuns() const;
};

/// One drag of a tool that paints, or that places the start.
class Stroke {
public:
    /// Nothing outside `clip` is painted.
    Stroke(Sheet sheet, Pen pen, Rect clip, Point from);

    /// The sheet with the drag carried on to `to`. `isRegular` asks for a square, a circle or a straight
    /// line.
    Sheet dragTo(Point to, bool isRegular);

private:
    void paint(Sheet& sheet, Rect run) const;
    void flood(Sheet& sheet) const;
    Point constrained(Point to) const;

    /// A shape is drawn afresh on this at each move; the pencil adds to it.
    Sheet base_;
    Pen pen_;
    Rect clip_;
    Point anchor_;
};

} // namespace brick::editor
