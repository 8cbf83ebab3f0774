#pragma once

#include "emulator/look/lcd_picture.h"

#include <optional>

namespace brick::emulator {

/// A ring of light that spreads from a meal.
struct Burst {
    static constexpr float kMilliseconds = 420;

    /// In dots.
    Point centre;
    Argb colour = 0;
    /// From 0 to 1.
    float progress = 0;
};

/// Adds the light of the ink, and of any burst, to the paper and the gaps. `strength` is a percentage.
void addGlow(LcdPicture& picture, int strength, const std::optional<Burst>& burst);

} // namespace brick::emulator
