#pragma once

#include "core/engine/geometry.h"
#include "core/engine/millis.h"

#include <array>

namespace brick {

/// The colour of each cell of a frame, for displays that can show more than ink and paper.
struct Scene {
    static constexpr int kMaxCells = 21 * 12;

    /// Which of the palette's colours the ink in a cell takes.
    enum class Slot : std::uint8_t { Ink, Accent, SecondAccent, Gradient, Spot };

    struct Mark {
        Slot slot = Slot::Ink;
        /// The place in the gradient, from 0 to 255, or the number of the spot colour.
        std::uint8_t along = 0;

        friend constexpr bool operator==(Mark, Mark) = default;
    };

    /// The dots that the cells cover; empty on a screen with no cells.
    Rect area;
    int cellSize = 1;
    /// In reading order.
    std::array<Mark, kMaxCells> marks{};
    /// How long this step lasts; zero while nothing moves.
    Millis stepTime{};
    /// The cell from which this step sends a burst of light, or -1.
    int burstCell = -1;

    constexpr int columns() const { return area.width / cellSize; }
    constexpr int rows() const { return area.height / cellSize; }
    /// Plain ink outside the area.
    constexpr Mark markAt(Point dot) const {
        return area.contains(dot)
                   ? marks[(dot.y - area.y) / cellSize * columns() + (dot.x - area.x) / cellSize]
                   : Mark();
    }

    friend constexpr bool operator==(const Scene&, const Scene&) = default;
};

} // namespace brick
