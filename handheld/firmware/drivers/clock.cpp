#include "handheld/firmware/drivers/clock.h"

#include <hardware/sync.h>
#include <hardware/timer.h>

namespace brick::firmware {
namespace {

unsigned claimWakeAlarm() {
    const unsigned alarm = hardware_alarm_claim_unused(true);
    // The interrupt itself is all that is wanted.
    hardware_alarm_set_callback(alarm, [](unsigned) {});
    return alarm;
}

} // namespace

Instant now() {
    return Instant(time_us_64());
}

void sleepUntil(Instant deadline, bool (*hasWork)()) {
    static const unsigned alarm = claimWakeAlarm();
    // WFI, not WFE: each of TinyUSB's locks signals an event, so WFE would never wait.
    const std::uint32_t interrupts = save_and_disable_interrupts();
    if (!hasWork() && !hardware_alarm_set_target(alarm, from_us_since_boot(deadline.count())))
        __wfi();
    restore_interrupts(interrupts);
}

} // namespace brick::firmware
