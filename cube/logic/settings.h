#pragma once

#include "cube/logic/light.h"

namespace brick {
namespace cube {

constexpr uint8_t kFrameMs = 20;

/// A pack's cube and personality. The defaults are those of the built-in pack.
struct Settings {
    Hsv head = {99, 207, 255};
    Hsv tail = {183, 223, 255};
    Hsv dot = {10, 231, 255};
    /// In 256ths of a step of hue for each frame.
    uint8_t drift = 20;
    uint8_t framesPerMove = 10;
    uint8_t winningLength = 20;
    uint8_t hunger = 60;
    uint8_t straightness = 20;
    uint8_t caution = 70;
    uint8_t shyness = 30;
    uint8_t whim = 15;
};

/// How the firmware keeps its settings in flash, where the flasher finds them by the marker and replaces
/// them.
struct MarkedSettings {
    /// The last byte is the version of the layout.
    char marker[8] = {'B', 'R', 'K', 'C', 'U', 'B', 'E', 1};
    Settings settings;
};

} // namespace cube
} // namespace brick
