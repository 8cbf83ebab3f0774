#include "handheld/firmware/drivers/power.h"

#include "handheld/firmware/drivers/pins.h"

#include <hardware/adc.h>

namespace brick::firmware {
namespace {

constexpr std::chrono::milliseconds kSamplePeriod{100};
constexpr int kSamplesToHold = 10;
/// The motor pulls the voltage down for a moment, so a flat battery must stay flat.
constexpr int kSamplesToBeFlat = 100;

/// Twice the reference, for the divider.
constexpr int kFullScaleMillivolts = 6600;
constexpr int kShortedMillivolts = 1000;
constexpr int kFlatMillivolts = 3200;

} // namespace

Power::Power() {
    holdLatch(true);
    if (kBoard.battery == kNoPin)
        return;
    adc_init();
    adc_gpio_init(kBoard.battery);
    adc_select_input(kBoard.battery - ADC_BASE_PIN);
}

void Power::holdLatch(bool isHeld) {
    if (kBoard.powerLatch != kNoPin)
        makeOutput(kBoard.powerLatch, isHeld);
}

Power::Event Power::poll(Instant time) {
    if (time < nextSample_)
        return Event::None;
    nextSample_ = time + kSamplePeriod;
    if (kBoard.battery == kNoPin)
        return Event::None;

    const int sample = adc_read() * kFullScaleMillivolts / 4096;
    if (sample < kShortedMillivolts) {
        if (samplesDown_ < 0)
            return Event::None;
        ++samplesDown_;
        return samplesDown_ == 1                ? Event::ButtonPressed
               : samplesDown_ == kSamplesToHold ? Event::ButtonHeld
                                                : Event::None;
    }
    samplesDown_ = 0;
    millivolts_ = millivolts_ == 0 ? sample : (3 * millivolts_ + sample + 2) / 4;
    samplesFlat_ = sample < kFlatMillivolts ? std::min(samplesFlat_ + 1, kSamplesToBeFlat) : 0;
    return samplesFlat_ == kSamplesToBeFlat ? Event::BatteryFlat : Event::None;
}

} // namespace brick::firmware
