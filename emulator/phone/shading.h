#pragma once

// Shading that makes a flat outline look like moulded plastic. Lengths are in the painter's units.
//
// Light varies slowly across a part, so it is worked out on a coarse grid and stretched; only the outline is
// drawn at full resolution.

#include <QColor>
#include <QPointF>

class QBrush;
class QPainter;
class QPainterPath;
class QPen;

namespace brick::emulator {

/// A rise from a part's edge. A negative steepness makes a hollow.
struct Slope {
    float width = 0;
    float steepness = 0;
};

struct Material {
    QColor colour;
    Slope edge;
    /// Wider and gentler than the edge.
    Slope dome;
    /// How bright the reflections are, from 0 to 1.
    float gloss = 0;
    /// How much darker the foot of the part is than its top.
    float falloff = 0;
};

/// As QPainter's fillPath() and strokePath(), several times faster. Qt cuts any curve that is shorter than
/// one unit into quarter pixels, however straight it is, so these hand it the outline in pixels.
void fillOutline(QPainter& painter, const QPainterPath& outline, QBrush brush);
void strokeOutline(QPainter& painter, const QPainterPath& outline, QPen pen);

/// Fills `outline`, lit from the upper left.
void fillShaded(QPainter& painter, const QPainterPath& outline, const Material& material);

void castShadow(QPainter& painter, const QPainterPath& outline, float softness, QPointF offset,
                QColor colour);
/// The shadow that the rim of a hole casts into it.
void castShadowInto(QPainter& painter, const QPainterPath& outline, float softness, QPointF offset,
                    QColor colour);

} // namespace brick::emulator
