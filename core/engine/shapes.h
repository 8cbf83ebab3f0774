#pragma once

// Shapes as runs of dots, for any grid: the screen and the editor's tools draw the same ones.
// `emitRun` receives each run as a Rect. Runs are not clipped and may overlap.

#include "core/engine/geometry.h"

#include <array>
#include <cstdint>

namespace brick {

enum class Style : std::uint8_t { Outlined, Filled };

template <class Emit>
constexpr void traceLine(Point from, Point to, Emit&& emitRun) {
    const Point span{std::max(to.x - from.x, from.x - to.x), std::max(to.y - from.y, from.y - to.y)};
    const Point step{from.x < to.x ? 1 : -1, from.y < to.y ? 1 : -1};
    int error = span.x - span.y;
    for (Point at = from;;) {
        emitRun(Rect{at.x, at.y, 1, 1});
        if (at == to)
            return;
        const int doubled = 2 * error;
        if (doubled >= -span.y) {
            error -= span.y;
            at.x += step.x;
        }
        if (doubled <= span.x) {
            error += span.x;
            at.y += step.y;
        }
    }
}

template <class Emit>
constexpr void traceRect(Rect box, Style style, Emit&& emitRun) {
    if (box.isEmpty())
        return;
    if (style == Style::Filled) {
        emitRun(box);
        return;
    }
    emitRun(Rect{box.x, box.y, box.width, 1});
    emitRun(Rect{box.x, box.bottom(), box.width, 1});
    emitRun(Rect{box.x, box.y, 1, box.height});
    emitRun(Rect{box.right(), box.y, 1, box.height});
}

/// The oval that touches all four sides of `box`.
template <class Emit>
constexpr void traceOval(Rect box, Style style, Emit&& emitRun) {
    if (box.isEmpty())
        return;
    // In quarter dots. Axes a little short of the box keep small ovals round instead of square.
    const std::int64_t a = 2 * box.width - 1;
    const std::int64_t b = 2 * box.height - 1;
    const auto isInside = [&](int column, int row) {
        const std::int64_t x = 2 * (box.width - 1 - 2 * column) * b;
        const std::int64_t y = 2 * (box.height - 1 - 2 * row) * a;
        return x * x + y * y <= a * a * b * b;
    };
    const int middleRow = (box.height - 1) / 2;
    int inset = (box.width - 1) / 2;
    for (int row = 0; row <= middleRow; ++row) {
        const int insetAbove = inset;
        while (inset > 0 && (row == middleRow || isInside(inset - 1, row)))
            --inset;
        const bool isWhole = style == Style::Filled || row == 0;
        const int run = isWhole ? box.width - 2 * inset : std::max(1, insetAbove - inset);
        for (const int y : {box.y + row, box.bottom() - row}) {
            emitRun(Rect{box.x + inset, y, run, 1});
            if (!isWhole)
                emitRun(Rect{box.right() - inset - run + 1, y, run, 1});
        }
    }
}

/// A filled triangle covers exactly its outline and what that encloses, within the first kRows rows.
template <int kRows, class Emit>
constexpr void traceTriangle(std::array<Point, 3> corners, Style style, Emit&& emitRun) {
    std::array<Rect, kRows> rows{};
    const auto onEdge = [&](Rect dot) {
        if (style == Style::Outlined) {
            emitRun(dot);
        } else if (dot.y >= 0 && dot.y < kRows) {
            Rect& row = rows[dot.y];
            row = row.isEmpty() ? dot
                                : Rect::spanning({std::min(row.x, dot.x), dot.y},
                                                 {std::max(row.right(), dot.x), dot.y});
        }
    };
    for (int i = 0; i < 3; ++i)
        traceLine(corners[i], corners[(i + 1) % 3], onEdge);
    for (const Rect& row : rows)
        if (!row.isEmpty())
            emitRun(row);
}

} // namespace brick
