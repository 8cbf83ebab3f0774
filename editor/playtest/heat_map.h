#pragma once

#include "core/pack/grid.h"

class QPainter;

namespace brick::editor {

/// Each cell's count as a figure, on a tile from pale yellow to deep red. Cells are unit squares.
void paintHeatMap(QPainter& painter, const std::array<int, kCellCount>& counts);

} // namespace brick::editor
