#pragma once

#include "app/window/device/drawing.h"
#include "cube/logic/settings.h"

#include <optional>

namespace brick::app {

/// A moment of a game, for a cube that is only an illustration.
const cube::Frame& sampleCubeFrame();
void paintSampleCube(QPainter& painter, const QRectF& room);

/// The Rainbowduino from above, with its sockets, switch and cable pointed out.
Drawing drawCubeBoard(const DrawingColours& colours);
/// A table of the colours and pace on the cube and in the pack.
Drawing drawCubeDesigns(const std::optional<cube::Settings>& onCube, const cube::Settings& inPack,
                        const DrawingColours& colours);

} // namespace brick::app
