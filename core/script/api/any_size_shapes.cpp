#include "core/script/api/any_size_shapes.h"

#include <cmath>

namespace brick::script {
namespace {

bool isNearScreen(Point point) {
    constexpr Rect kNear{-Canvas::kWidth, -Canvas::kWidth, 3 * Canvas::kWidth, 3 * Canvas::kWidth};
    return kNear.contains(point);
}

/// The dots of a line in row `y`; empty if it has none there.
Rect runOfLine(Point from, Point to, int y) {
    if (from.y > to.y)
        std::swap(from, to);
    if (y < from.y || y > to.y)
        return {};
    if (from.y == to.y)
        return Rect::spanning(from, to);
    const double slope = double(to.x - from.x) / (to.y - from.y);
    const auto xAt = [&](double row) {
        return int(std::floor(from.x + 0.5 + slope * std::clamp<double>(row - from.y, 0, to.y - from.y)));
    };
    return std::abs(slope) <= 1 ? Rect{xAt(y), y, 1, 1}
                                : Rect::spanning({xAt(y - 0.5), y}, {xAt(y + 0.5), y});
}

Rect runOfOval(Rect box, int y) {
    if (y < box.y || y > box.bottom())
        return {};
    const double height = double(2 * (y - box.y) + 1) / box.height - 1;
    const int inset = int((box.width - 1) * 0.5 * (1 - std::sqrt(float(1 - height * height))) + 0.25);
    return {box.x + inset, y, box.width - 2 * inset, 1};
}

} // namespace

void paintLine(const Painter& painter, Point from, Point to, Shade shade) {
    if (isNearScreen(from) && isNearScreen(to))
        return painter.line(from, to, shade);
    for (int y = 0; y < Canvas::kHeight; ++y)
        painter.fill(runOfLine(from, to, y), shade);
}

void paintOval(const Painter& painter, Rect box, Style style, Shade shade) {
    if (box.isEmpty() || (isNearScreen({box.x, box.y}) && isNearScreen({box.right(), box.bottom()})))
        return painter.oval(box, style, shade);
    for (int y = 0; y < Canvas::kHeight; ++y) {
        const Rect run = runOfOval(box, y);
        const int narrower = std::min(runOfOval(box, y - 1).width, runOfOval(box, y + 1).width);
        if (style == Style::Filled || run.isEmpty() || narrower == 0) {
            painter.fill(run, shade);
        } else {
            const int edge = std::max((run.width - narrower) / 2, 1);
            painter.fill({run.x, y, edge, 1}, shade);
            painter.fill({run.right() - edge + 1, y, edge, 1}, shade);
        }
    }
}

void paintTriangle(const Painter& painter, const std::array<Point, 3>& corners, Style style, Shade shade) {
    if (std::ranges::all_of(corners, isNearScreen))
        return painter.triangle(corners, style, shade);
    for (int y = 0; y < Canvas::kHeight; ++y) {
        Rect whole;
        for (int side = 0; side < 3; ++side) {
            const Rect run = runOfLine(corners[side], corners[(side + 1) % 3], y);
            if (style == Style::Outlined)
                painter.fill(run, shade);
            else if (!run.isEmpty())
                whole = whole.isEmpty() ? run
                                        : Rect::spanning({std::min(whole.x, run.x), y},
                                                         {std::max(whole.right(), run.right()), y});
        }
        painter.fill(whole, shade);
    }
}

} // namespace brick::script
