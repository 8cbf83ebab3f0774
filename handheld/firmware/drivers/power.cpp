#include "handheld/firmware/drivers/power.h"

#include "handheld/firmware/drivers/dormant.h"
#include "handheld/firmware/drivers/usb_serial.h"

#include <algorithm>
#include <cstdlib>
#include <hardware/adc.h>
#include <hardware/timer.h>

namespace brick::firmware {
namespace {

using handheld::PowerCircuit;

// On the Pico itself. A Pico W has its radio there, and both then read low.
constexpr Pin kVbusPin = 24;
/// A third of VSYS.
constexpr Pin kVsysPin = 29;

constexpr std::chrono::milliseconds kSamplePeriod{100};
constexpr int kSamplesToHold = 10;
/// The motor pulls the voltage down for a moment, so a flat battery must stay flat.
constexpr int kSamplesToBeFlat = 100;
/// Six time constants of the divider and C7, which leaves 10 mV.
constexpr std::chrono::seconds kSettlingTime{3};

// At the pin.
constexpr int kPressedMillivolts = 200;
/// A start that follows a short press finds C7 under this. One that the battery causes finds it at a quarter
/// of the battery's voltage or more, since the pin's pull-down is on then.
constexpr int kJustPressedMillivolts = 600;

/// A Pico does not run on less, so the pin is not measuring its supply.
constexpr int kLeastMillivolts = 1800;
constexpr int kFlatMillivolts = 3200;
/// A lithium cell under a light load, at each fifth of its charge.
constexpr std::array<int, 6> kMillivoltsOfCharge{3300, 3700, 3780, 3860, 3980, 4150};
constexpr int kLowPercent = 10;
constexpr int kNoLongerLowPercent = 20;
/// Smaller changes are noise.
constexpr int kPercentStep = 3;

int millivoltsAt(Pin pin) {
    adc_select_input(pin - ADC_BASE_PIN);
    return adc_read() * 3300 / 4096;
}

int percentOf(int millivolts) {
    int percent = 0;
    for (std::size_t step = 1; step < kMillivoltsOfCharge.size(); ++step) {
        const int low = kMillivoltsOfCharge[step - 1];
        percent += std::clamp((millivolts - low) * 20 / (kMillivoltsOfCharge[step] - low), 0, 20);
    }
    return percent;
}

} // namespace

void Power::start() {
    holdLatch(true);
    battery_ = {};
    millivolts_ = 0;
    makeInput(kVbusPin);
    if (wiring_.power == PowerCircuit::Usb)
        return;
    adc_init();
    adc_gpio_init(hasLatch() ? wiring_.pin(PinRole::Battery) : kVsysPin);
}

bool Power::hasStartedByItself() const {
    return hasLatch() && !hasUsbPower() &&
           millivoltsAt(wiring_.pin(PinRole::Battery)) > kJustPressedMillivolts;
}

bool Power::hasUsbPower() {
    return gpio_get(kVbusPin) || usb::hasComputer();
}

void Power::holdLatch(bool isHeld) {
    makeOutput(wiring_.pin(PinRole::Latch), isHeld);
    // Without the latch there is no divider, and the pin says nothing of the battery.
    settledAt_ = isHeld ? now() + kSettlingTime : kNever;
    samplesDown_ = -1;
    samplesFlat_ = 0;
}

Power::Event Power::poll(Instant time) {
    if (time < nextSample_)
        return Event::None;
    nextSample_ = time + kSamplePeriod;
    if (wiring_.power == PowerCircuit::Usb)
        return Event::None;
    // With USB plugged in, VSYS is USB's.
    if (!hasLatch())
        return followBattery(hasUsbPower() ? 0 : 3 * millivoltsAt(kVsysPin));

    const int sample = millivoltsAt(wiring_.pin(PinRole::Battery));
    const Event event = followButton(sample < kPressedMillivolts, time);
    return time < settledAt_ ? event : followBattery(2 * sample);
}

Power::Event Power::followButton(bool isDown, Instant time) {
    if (!isDown) {
        samplesDown_ = 0;
        return Event::None;
    }
    settledAt_ = std::max(settledAt_, time + kSettlingTime);
    if (samplesDown_ < 0 || samplesDown_ == kSamplesToHold)
        return Event::None;
    ++samplesDown_;
    return samplesDown_ == 1                ? Event::ButtonPressed
           : samplesDown_ == kSamplesToHold ? Event::ButtonHeld
                                            : Event::None;
}

Power::Event Power::followBattery(int millivolts) {
    if (millivolts < kLeastMillivolts) {
        battery_ = {};
        millivolts_ = samplesFlat_ = 0;
        return Event::None;
    }
    using enum Battery::State;
    millivolts_ = millivolts_ == 0 ? millivolts : (7 * millivolts_ + millivolts + 4) / 8;
    const int percent = percentOf(millivolts_);
    if (battery_.state == None || percent % 100 == 0 || std::abs(percent - battery_.percent) >= kPercentStep)
        battery_.percent = percent;
    const bool isLow = percent <= (battery_.state == Low ? kNoLongerLowPercent : kLowPercent);
    battery_.state = hasUsbPower() ? Charging : isLow ? Low : Good;

    const bool isFlat = millivolts < kFlatMillivolts && battery_.state != Charging;
    samplesFlat_ = isFlat ? std::min(samplesFlat_ + 1, kSamplesToBeFlat) : 0;
    return samplesFlat_ == kSamplesToBeFlat ? Event::BatteryFlat : Event::None;
}

void Power::sleepUntilWoken(std::uint32_t risingPins) {
    const Pin button = wiring_.pin(PinRole::Battery);
    std::uint32_t fallingPins = 0;
    if (button != kNoPin) {
        gpio_set_input_enabled(button, true);
        busy_wait_us_32(10);
        // Half a weak battery's voltage may read as low, and would end the sleep at once. The keys still wake
        // it.
        fallingPins = std::uint32_t(gpio_get(button)) << button;
    }
    goDormant(risingPins | 1U << kVbusPin, fallingPins);
    if (button != kNoPin)
        gpio_set_input_enabled(button, false);
    // The clock has stood still, so the last reading may be weeks old.
    battery_ = {};
    millivolts_ = 0;
}

} // namespace brick::firmware
