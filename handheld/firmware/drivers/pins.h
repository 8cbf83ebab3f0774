#pragma once

#include "handheld/wiring/wiring.h"

#include <hardware/gpio.h>

namespace brick::firmware {

using handheld::kNoPin;
using handheld::Pin;
using handheld::PinRole;
using handheld::Wiring;

// These do nothing to kNoPin.

inline void setLevel(Pin pin, bool level) {
    if (pin != kNoPin)
        gpio_put(pin, level);
}

/// Unlike gpio_init(), this does not let go of a pin that is driven already.
inline void makeOutput(Pin pin, bool level) {
    if (pin == kNoPin)
        return;
    gpio_put(pin, level);
    gpio_set_dir(pin, GPIO_OUT);
    gpio_set_function(pin, GPIO_FUNC_SIO);
}

/// With the pull-down that a reset gives it.
inline void makeInput(Pin pin) {
    if (pin == kNoPin)
        return;
    gpio_init(pin);
    gpio_pull_down(pin);
}

} // namespace brick::firmware
