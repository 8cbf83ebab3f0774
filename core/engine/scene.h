#pragma once

#include "core/engine/geometry.h"
#include "core/engine/millis.h"

#include <array>

namespace brick {

/// What the cells of a frame hold, for displays that can show more than ink and paper.
struct Scene {
    static constexpr int kMaxCells = 21 * 12;

    enum class Content : std::uint8_t { Nothing, Wall, Food, Bonus, Body };

    struct Mark {
        Content content = Content::Nothing;
        /// For Body: 0 at the head, 255 at the tail.
        std::uint8_t along = 0;

        friend constexpr bool operator==(Mark, Mark) = default;
    };

    /// The dots that the cells cover; empty on a screen with no board.
    Rect area;
    int cellSize = 1;
    /// In reading order.
    std::array<Mark, kMaxCells> marks{};
    /// How long this step lasts; zero while nothing moves.
    Millis stepTime{};
    /// The cell in which this step ate something, or -1.
    int mealCell = -1;

    constexpr int columns() const { return area.width / cellSize; }
    constexpr int rows() const { return area.height / cellSize; }

    friend constexpr bool operator==(const Scene&, const Scene&) = default;
};

} // namespace brick
