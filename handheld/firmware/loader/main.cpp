// What runs first. Updates never rewrite it, so a failed update can always be repeated.

#include "handheld/firmware/drivers/chip_flash.h"
#include "handheld/firmware/drivers/pins.h"
#include "handheld/firmware/drivers/watchdog.h"
#include "handheld/storage/stored_wiring.h"
#include "handheld/storage/update.h"

#include <hardware/structs/scb.h>

namespace {

using namespace brick;

[[noreturn]] void enter(ByteSpan program) {
    const auto* vectors = reinterpret_cast<const std::uint32_t*>(program.data());
    scb_hw->vtor = reinterpret_cast<std::uintptr_t>(vectors);
    asm volatile("msr msp, %0; bx %1" : : "r"(vectors[0]), "r"(vectors[1]));
    __builtin_unreachable();
}

} // namespace

int main() {
    namespace watchdog = firmware::watchdog;
    firmware::ChipFlash flash;
    if (const auto wiring = storage::wiringIn(flash.bytes()))
        firmware::makeOutput(wiring->pin(handheld::PinRole::Latch), true);

    const std::uint32_t start = watchdog::unstableStarts() + 1;
    watchdog::unstableStarts() = start;
    if (start > watchdog::kLastStart)
        watchdog::rebootToDrive();
    watchdog_enable(watchdog::kTimeoutMs, true);

    storage::installStagedFirmware(flash);
    const auto application = storage::Slot::at(flash.bytes(), storage::map::kApplication);
    if (!application || !application->isValid())
        watchdog::rebootToDrive();
    enter(application->body);
}
