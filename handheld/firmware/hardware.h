#pragma once

#include "handheld/firmware/drivers/chip_flash.h"
#include "handheld/firmware/drivers/key_matrix.h"
#include "handheld/firmware/drivers/outputs.h"
#include "handheld/firmware/drivers/power.h"

namespace brick::firmware {

/// The drivers, and the wiring that they follow.
class Hardware {
    Wiring wiring_;

public:
    Hardware() { start(); }

    /// It is not valid if the flash holds none, and then no pin is driven.
    const Wiring& wiring() const { return wiring_; }
    /// Stores `wiring`, and moves to its pins. False if the flash did not take it.
    bool rewire(const Wiring& wiring);

    ChipFlash flash;
    Power power{wiring_};
    Outputs outputs{wiring_};
    KeyMatrix keys{wiring_};

private:
    void start();
};

} // namespace brick::firmware
