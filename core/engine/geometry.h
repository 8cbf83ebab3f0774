#pragma once

#include <algorithm>

namespace brick {

struct Point {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
};

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    /// The smallest rectangle that holds both points.
    static constexpr Rect spanning(Point a, Point b) {
        const Point low{std::min(a.x, b.x), std::min(a.y, b.y)};
        return {low.x, low.y, std::max(a.x, b.x) - low.x + 1, std::max(a.y, b.y) - low.y + 1};
    }

    /// The last column inside, as in QRect.
    constexpr int right() const { return x + width - 1; }
    /// The last row inside, as in QRect.
    constexpr int bottom() const { return y + height - 1; }
    constexpr bool isEmpty() const { return width <= 0 || height <= 0; }
    constexpr bool contains(Point p) const {
        return p.x >= x && p.x <= right() && p.y >= y && p.y <= bottom();
    }

    constexpr Rect intersected(Rect other) const {
        const int left = std::max(x, other.x);
        const int top = std::max(y, other.y);
        return {left, top, std::min(right(), other.right()) - left + 1,
                std::min(bottom(), other.bottom()) - top + 1};
    }

    friend constexpr bool operator==(Rect, Rect) = default;
};

} // namespace brick
