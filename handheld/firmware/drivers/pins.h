#pragma once

#include "handheld/firmware/boards/board.h"

#include <hardware/gpio.h>

namespace brick::firmware {

/// Unlike gpio_init(), this does not let go of a pin that is driven already.
inline void makeOutput(Pin pin, bool level) {
    gpio_put(pin, level);
    gpio_set_dir(pin, GPIO_OUT);
    gpio_set_function(pin, GPIO_FUNC_SIO);
}

} // namespace brick::firmware
