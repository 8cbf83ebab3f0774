#include "handheld/firmware/drivers/dormant.h"

#include "handheld/firmware/drivers/watchdog.h"

#include <hardware/adc.h>
#include <hardware/clocks.h>
#include <hardware/gpio.h>
#include <hardware/pll.h>
#include <hardware/structs/rosc.h>
#include <hardware/sync.h>
#include <hardware/xosc.h>
#include <initializer_list>
#include <pico/runtime_init.h>

namespace brick::firmware {
namespace {

void setWakePins(std::uint32_t pins, std::uint32_t level, bool isOn) {
    for (unsigned pin = 0; pin < NUM_BANK0_GPIOS; ++pin)
        if ((pins >> pin & 1) != 0)
            gpio_set_dormant_irq_enabled(pin, level, isOn);
}

void setRingOscillator(std::uint32_t code) {
    rosc_hw->ctrl = (rosc_hw->ctrl & ~ROSC_CTRL_ENABLE_BITS) | code << ROSC_CTRL_ENABLE_LSB;
}

} // namespace

void goDormant(std::uint32_t risingPins, std::uint32_t fallingPins) {
    const std::uint32_t interrupts = save_and_disable_interrupts();
    hw_clear_bits(&watchdog_hw->ctrl, WATCHDOG_CTRL_ENABLE_BITS);
    // The converter's analogue part draws current even with no clock.
    const std::uint32_t adcEnabled = adc_hw->cs & ADC_CS_EN_BITS;
    hw_clear_bits(&adc_hw->cs, adcEnabled);

    // All that is left runs from the crystal, which is then stopped.
    clock_configure_undivided(clk_sys, CLOCKS_CLK_SYS_CTRL_SRC_VALUE_CLK_REF, 0, XOSC_HZ);
    for (const clock_num_t clock : {clk_usb, clk_adc, clk_rtc})
        clock_stop(clock);
    pll_deinit(pll_sys);
    pll_deinit(pll_usb);
    setRingOscillator(ROSC_CTRL_ENABLE_VALUE_DISABLE);
    setWakePins(risingPins, GPIO_IRQ_LEVEL_HIGH, true);
    setWakePins(fallingPins, GPIO_IRQ_LEVEL_LOW, true);
    xosc_dormant();
    setWakePins(risingPins | fallingPins, GPIO_IRQ_LEVEL_HIGH | GPIO_IRQ_LEVEL_LOW, false);

    // Setting up the clocks runs from the ring oscillator for a moment, and so does a reset.
    setRingOscillator(ROSC_CTRL_ENABLE_VALUE_ENABLE);
    while ((rosc_hw->status & ROSC_STATUS_STABLE_BITS) == 0)
        tight_loop_contents();
    watchdog_enable(watchdog::kTimeoutMs, true);
    runtime_init_clocks();
    hw_set_bits(&adc_hw->cs, adcEnabled);
    while (adcEnabled != 0 && (adc_hw->cs & ADC_CS_READY_BITS) == 0)
        tight_loop_contents();
    restore_interrupts(interrupts);
}

} // namespace brick::firmware
