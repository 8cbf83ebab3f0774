#include "handheld/firmware/drivers/outputs.h"

#include "core/engine/platform.h"
#include "handheld/firmware/drivers/pins.h"

#include <algorithm>
#include <hardware/clocks.h>
#include <hardware/pwm.h>
#include <utility>

namespace brick::firmware {
namespace {

/// The lowest pitch still fits in the 16-bit counter, and the highest is within a cent or two.
constexpr std::uint32_t kBuzzerTicksPerSecond = 8'000'000;
/// The share of a period for which the buzzer is driven, in 256ths. A square wave is the loudest.
constexpr std::array<std::uint32_t, kMaxVolume + 1> kDutyOfVolume{0, 2, 4, 8, 15, 28, 54, 128};

/// With a level of 255 squared at the top, the light flickers some 480 times a second.
constexpr std::uint8_t kLightDivider = 4;
constexpr std::uint16_t kLightTop = 255 * 255 - 1;

constexpr std::array kLeds{PinRole::Backlight, PinRole::BacklightGreen, PinRole::BacklightBlue};

unsigned startPwm(Pin pin) {
    const unsigned slice = pwm_gpio_to_slice_num(pin);
    pwm_set_gpio_level(pin, 0);
    gpio_set_function(pin, GPIO_FUNC_PWM);
    pwm_set_enabled(slice, true);
    return slice;
}

} // namespace

void Outputs::start() {
    makeOutput(wiring_.pin(PinRole::Motor), false);
    if (const Pin buzzer = wiring_.pin(PinRole::Buzzer); buzzer != kNoPin) {
        const std::uint32_t sixteenths = clock_get_hz(clk_sys) / (kBuzzerTicksPerSecond / 16);
        pwm_set_clkdiv_int_frac(startPwm(buzzer), sixteenths / 16, sixteenths % 16);
    }
    for (const PinRole role : kLeds) {
        const Pin pin = wiring_.pin(role);
        if (pin == kNoPin)
            continue;
        const unsigned slice = startPwm(pin);
        gpio_set_outover(pin, wiring_.isLitWhenLow ? GPIO_OVERRIDE_INVERT : GPIO_OVERRIDE_NORMAL);
        pwm_set_clkdiv_int_frac(slice, kLightDivider, 0);
        pwm_set_wrap(slice, kLightTop);
    }
    driveLight();
    display_.start();
}

void Outputs::setOn(bool isOn) {
    isOn_ = isOn;
    play({}, 0);
    vibrate({});
    driveLight();
    display_.setPowered(isOn);
}

void Outputs::play(Tone tone, int volume) {
    const Pin buzzer = wiring_.pin(PinRole::Buzzer);
    toneEnd_ = kNever;
    if (buzzer == kNoPin)
        return;
    if (!isOn_ || tone.pitch == kRest || tone.length <= Millis::zero())
        return pwm_set_gpio_level(buzzer, 0);
    const auto period = std::uint32_t(std::uint64_t(kBuzzerTicksPerSecond) * 1000 / millihertzOf(tone.pitch));
    pwm_set_wrap(pwm_gpio_to_slice_num(buzzer), period - 1);
    pwm_set_gpio_level(buzzer, period * kDutyOfVolume[std::clamp(volume, 0, kMaxVolume)] / 256);
    toneEnd_ = now() + tone.length;
}

void Outputs::vibrate(Millis length) {
    const bool isOn = isOn_ && length > Millis::zero();
    setLevel(wiring_.pin(PinRole::Motor), isOn);
    vibrationEnd_ = isOn ? now() + length : kNever;
}

void Outputs::setLight(Colour colour) {
    const int brightest = std::max({colour.red, colour.green, colour.blue});
    leds_ = {colour.red, colour.green, colour.blue};
    for (int& level : leds_)
        level = brightest == 0 ? 255 : level * 255 / brightest;
    followsBrightness_ = true;
    driveLight();
}

void Outputs::setLeds(Colour levels) {
    leds_ = {levels.red, levels.green, levels.blue};
    followsBrightness_ = false;
    driveLight();
}

void Outputs::setBrightness(int brightness) {
    brightness_ = brightness;
    driveLight();
}

void Outputs::setDimmed(bool isDimmed) {
    if (std::exchange(isDimmed_, isDimmed) != isDimmed)
        driveLight();
    display_.setDimmed(isDimmed);
}

void Outputs::driveLight() {
    const int brightness = !isOn_ || isDimmed_ ? 0 : followsBrightness_ ? brightness_ : kMaxBrightness;
    const bool hasOneLed = !wiring_.has(PinRole::BacklightGreen);
    lightLevel_ = 0;
    for (std::size_t led = 0; led < kLeds.size(); ++led) {
        const Pin pin = wiring_.pin(kLeds[led]);
        if (pin == kNoPin)
            continue;
        const int level = (hasOneLed ? std::ranges::max(leds_) : leds_[led]) * brightness / kMaxBrightness;
        lightLevel_ = std::max<int>(lightLevel_, level);
        // Squared, so that the steps look even.
        pwm_set_gpio_level(pin, level * level);
    }
}

void Outputs::poll(Instant time) {
    display_.poll(time);
    if (time >= toneEnd_)
        play({}, 0);
    if (time >= vibrationEnd_)
        vibrate({});
}

} // namespace brick::firmware
