#pragma once

// The Painter traces a shape dot by dot, on the screen or not. These cost no more than a screenful, whatever
// the coordinates: a shape that reaches far off the screen is worked out for each of the screen's rows.

#include "core/engine/painter.h"

namespace brick::script {

void paintLine(const Painter& painter, Point from, Point to, Shade shade);
void paintOval(const Painter& painter, Rect box, Style style, Shade shade);
void paintTriangle(const Painter& painter, const std::array<Point, 3>& corners, Style style, Shade shade);

} // namespace brick::script
