#pragma once

#include "core/engine/keys.h"
#include "handheld/firmware/drivers/clock.h"

#include <array>

namespace brick::firmware {

/// Scans while a key is down or settling, and otherwise waits for an interrupt.
class KeyMatrix {
public:
    KeyMatrix();

    /// A change counts at once, and the bounces that follow it are ignored.
    KeySet poll(Instant time);
    Instant nextPoll() const { return nextScan_; }
    /// A key has gone down while the matrix was not being scanned.
    static bool hasNewPress();

private:
    KeySet down_;
    std::array<Instant, kKeyCount> settledAt_{};
    Instant nextScan_{};
};

} // namespace brick::firmware
