#pragma once

#include "emulator/preferences.h"

#include <QImage>

class QPainter;

namespace brick::emulator {

enum class Ambience { Light, Dark, LightsOut };

/// What the phone stands against: a wall in the cover's hue, with a faint grid of dots. It is kept as one
/// narrow column, which takes next to no memory.
class Backdrop {
public:
    /// `height` is in device pixels.
    Backdrop(Cover cover, Ambience ambience, int height, qreal pixelRatio = 1);

    void paint(QPainter& painter, const QRect& area) const;

private:
    QImage column_;
};

} // namespace brick::emulator
