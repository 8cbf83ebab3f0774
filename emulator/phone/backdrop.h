#pragma once

#include "emulator/preferences.h"

#include <QBrush>

namespace brick::emulator {

enum class Ambience { Light, Dark, LightsOut };

/// What the phone stands against: a wall in the cover's hue, with a faint grid of dots. The brush is one
/// narrow column, `height` device pixels tall, so it takes next to no memory and fills as fast as a plain
/// colour.
QBrush backdropBrush(Cover cover, Ambience ambience, int height, qreal pixelRatio = 1);

} // namespace brick::emulator
