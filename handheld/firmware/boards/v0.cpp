// The first revision, and a breadboard.

#include "handheld/firmware/boards/board.h"

namespace brick::firmware {

constexpr Board kBoard{.name = "v0", .backlight = {16, kNoPin, kNoPin}};

} // namespace brick::firmware
