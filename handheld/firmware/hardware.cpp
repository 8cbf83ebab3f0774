#include "handheld/firmware/hardware.h"

#include "handheld/storage/stored_wiring.h"

namespace brick::firmware {

void Hardware::start() {
    wiring_ = storage::wiringIn(flash.bytes()).value_or(Wiring());
    // The first release's loader holds board v1's latch, whatever the wiring has since become.
    for (Pin pin = 0; pin < NUM_BANK0_GPIOS; ++pin)
        if (handheld::physicalPinOf(pin) != 0 && pin != wiring_.pin(PinRole::Latch) &&
            gpio_get_function(pin) != GPIO_FUNC_NULL)
            makeInput(pin);
    power.start();
    keys.start();
    outputs.start();
}

bool Hardware::rewire(const Wiring& wiring) {
    if (wiring == wiring_)
        return true;
    if (!storage::storeWiring(flash, wiring))
        return false;
    start();
    return true;
}

} // namespace brick::firmware
