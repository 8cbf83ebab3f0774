#include "handheld/firmware/drivers/chip_flash.h"

#include <hardware/flash.h>
#include <hardware/sync.h>
#include <hardware/watchdog.h>

namespace brick::firmware {
namespace {

template <class Operation>
void runWithoutInterrupts(Operation operation) {
    watchdog_update();
    const std::uint32_t interrupts = save_and_disable_interrupts();
    operation();
    restore_interrupts(interrupts);
}

} // namespace

void ChipFlash::eraseBlock(std::uint32_t offset) {
    runWithoutInterrupts([=] { flash_range_erase(offset, kBlockSize); });
}

void ChipFlash::program(std::uint32_t offset, ByteSpan pages) {
    runWithoutInterrupts([=] { flash_range_program(offset, pages.data(), pages.size()); });
}

} // namespace brick::firmware
