#include "editor/grid/stroke.h"

#include <cmath>

namespace brick::editor {

QList<Rect> Pen::brushRuns() const {
    const int width = usesBrush() ? size : 1;
    QList<Rect> runs;
    for (int row = 0; row < width; ++row) {
        // Measured in half cells from the middle.
        const auto isInside = [&](int column) {
            return std::hypot(2 * column + 1 - width, 2 * row + 1 - width) <= width - 0.2;
        };
        int first = 0;
        while (!isInside(first))
            ++first;
        runs += {first - (width - 1) / 2, row - (width - 1) / 2, width - 2 * first, 1};
    }
    return runs;
}

Stroke::Stroke(Sheet sheet, Pen pen, Rect clip, Point from)
    : base_(std::move(sheet)), pen_(std::move(pen)), clip_(clip), anchor_(from) {}

Sheet Stroke::dragTo(Point to, bool isRegular) {
    Sheet sheet = base_;
    const QList<Rect> brush = pen_.brushRuns();
    const auto paintRun = [&](Rect run) {
        for (const Rect row : run.isEmpty() ? QList<Rect>() : brush)
            paint(sheet, {run.x + row.x, run.y + row.y, run.width + row.width - 1, run.height});
    };
    const Point end = isRegular ? constrained(to) : to;
    switch (pen_.tool) {
    case Tool::Line:
        traceLine(anchor_, end, paintRun);
        break;
    case Tool::Rectangle:
        traceRect(Rect::spanning(anchor_, end), pen_.style, paintRun);
        break;
    case Tool::Oval:
        traceOval(Rect::spanning(anchor_, end), pen_.style, paintRun);
        break;
    case Tool::Fill:
        flood(sheet);
        break;
    case Tool::Start:
        if (sheet.marker && sheet.bounds().contains(anchor_))
            sheet.marker = {anchor_, to == anchor_ ? sheet.marker->heading : directionOf(to - anchor_)};
        break;
    default:
        traceLine(std::exchange(anchor_, to), to, paintRun);
        base_ = sheet;
    }
    return sheet;
}

void Stroke::paint(Sheet& sheet, Rect run) const {
    const Rect bounds = sheet.bounds();
    forEachPoint(run.intersected(bounds), [&](Point point) {
        for (const int x : {point.x, pen_.mirrorsX ? bounds.right() - point.x : point.x})
            for (const int y : {point.y, pen_.mirrorsY ? bounds.bottom() - point.y : point.y})
                if (clip_.contains({x, y}))
                    sheet.picture.set({x, y}, sheet.isMap
                                                  ? pen_.ink
                                                  : transformedInk(pen_.ink, {x != point.x, y != point.y}));
    });
}

void Stroke::flood(Sheet& sheet) const {
    if (!clip_.contains(anchor_))
        return;
    const Pixel target = base_.picture.at(anchor_);
    // The search reads its own copy, since a mirrored dot could bar its way.
    Picture unvisited = base_.picture;
    for (QList<Point> waiting{anchor_}; target != pen_.ink && !waiting.isEmpty();) {
        const Point point = waiting.takeLast();
        if (!clip_.contains(point) || unvisited.at(point) != target)
            continue;
        unvisited.set(point, pen_.ink);
        paint(sheet, {point.x, point.y, 1, 1});
        for (const Direction direction : kDirections)
            waiting += point + offsetOf(direction);
    }
}

Point Stroke::constrained(Point to) const {
    const Point offset = to - anchor_;
    const int across = std::abs(offset.x);
    const int down = std::abs(offset.y);
    if (pen_.tool == Tool::Line && across > 2 * down)
        return {to.x, anchor_.y};
    if (pen_.tool == Tool::Line && down > 2 * across)
        return {anchor_.x, to.y};
    const int side = std::max(across, down);
    return anchor_ + Point{offset.x < 0 ? -side : side, offset.y < 0 ? -side : side};
}

} // namespace brick::editor
