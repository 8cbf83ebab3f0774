#pragma once

#include "core/engine/canvas.h"
#include "emulator/look/argb.h"

namespace brick::emulator {

/// The LCD at one instant, a value for each dot: all that a painter needs besides a DotGrid.
///
/// A ring of cells that never darken runs round the dots, and stands for the glass's margin.
struct LcdPicture {
    static constexpr int kColumns = Canvas::kWidth + 2;
    static constexpr int kRows = Canvas::kHeight + 2;
    static constexpr int kCells = kColumns * kRows;

    using Layer = std::array<Argb, kCells>;

    static constexpr int cellOf(Point dot) { return (dot.y + 1) * kColumns + dot.x + 1; }

    /// Alpha is how far the crystal has darkened.
    Layer ink{};
    /// The lit reflector behind a dot, and behind the gaps round it.
    Layer paper{};
    Layer gap{};
};

} // namespace brick::emulator
