#pragma once

namespace brick::emulator {

/// The player's adjustments to the LCD. Each number is a percentage of what the palette or the real panel
/// has.
struct LcdOptions {
    static constexpr int kStrongest = 200;

    /// A dot then clears within one step of Snake's default level. On the real panel the snake trails two
    /// more heads.
    int ghosting = 25;
    /// At 0 dots are square.
    int tallness = 100;
    int gaps = 100;
    int shadow = 100;
    int backlight = 100;
    /// Dots fade in and out across a whole step.
    bool isFluid = false;
    /// No shaking, bursts or flashing.
    bool reducesMotion = false;

    friend bool operator==(const LcdOptions&, const LcdOptions&) = default;
};

} // namespace brick::emulator
