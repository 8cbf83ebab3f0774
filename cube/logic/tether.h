#pragma once

// The serial line while the firmware runs. The cube sends its log as lines of text. The desktop may send
// frames for it to show: kFrameStart, the bytes of a Frame, and their checksum.

#include "cube/logic/light.h"

namespace brick {
namespace cube {

constexpr uint32_t kTetherBaudRate = 115200;
/// The cube goes back to its own game this long after the last frame.
constexpr uint16_t kTetherPatienceMs = 1000;
/// Neither a level nor a checksum is ever this, so a damaged frame does not harm the next.
constexpr uint8_t kFrameStart = kBrightest + 1;

inline uint8_t checksumOf(const Frame& frame) {
    uint8_t sum = 0;
    for (const Light& light : frame.lights)
        sum = 3 * sum + light.red + 5 * light.green + 7 * light.blue;
    return sum == kFrameStart ? 0 : sum;
}

} // namespace cube
} // namespace brick
