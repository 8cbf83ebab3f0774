#include "handheld/firmware/boards/board.h"

namespace brick::firmware {

constexpr Board kBoard{.name = "v1", .backlight = {13, 12, 11}, .battery = 26, .powerLatch = 16};

} // namespace brick::firmware
