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

unsigned startPwm(Pin pin) {
    const unsigned slice = pwm_gpio_to_slice_num(pin);
    pwm_set_gpio_level(pin, 0);
    gpio_set_function(pin, GPIO_FUNC_PWM);
    pwm_set_enabled(slice, true);
    return slice;
}

} // namespace

Outputs::Outputs() {
    makeOutput(kBoard.motor, false);
    const std::uint32_t sixteenths = clock_get_hz(clk_sys) / (kBuzzerTicksPerSecond / 16);
    pwm_set_clkdiv_int_frac(startPwm(kBoard.buzzer), sixteenths / 16, sixteenths % 16);
    for (const Pin pin : kBoard.backlight) {
        if (pin == kNoPin)
            continue;
        const unsigned slice = startPwm(pin);
        pwm_set_clkdiv_int_frac(slice, kLightDivider, 0);
        pwm_set_wrap(slice, kLightTop);
    }
}

void Outputs::play(Tone tone, int volume) {
    if (tone.pitch == kRest || tone.length <= Millis::zero()) {
        pwm_set_gpio_level(kBoard.buzzer, 0);
        toneEnd_ = kNever;
        return;
    }
    const auto period = std::uint32_t(std::uint64_t(kBuzzerTicksPerSecond) * 1000 / millihertzOf(tone.pitch));
    pwm_set_wrap(pwm_gpio_to_slice_num(kBoard.buzzer), period - 1);
    pwm_set_gpio_level(kBoard.buzzer, period * kDutyOfVolume[std::clamp(volume, 0, kMaxVolume)] / 256);
    toneEnd_ = now() + tone.length;
}

void Outputs::vibrate(Millis length) {
    const bool isOn = length > Millis::zero();
    gpio_put(kBoard.motor, isOn);
    vibrationEnd_ = isOn ? now() + length : kNever;
}

void Outputs::setLight(Colour colour) {
    light_ = colour;
    driveLight();
}

void Outputs::setDimmed(bool isDimmed) {
    if (std::exchange(isDimmed_, isDimmed) != isDimmed)
        driveLight();
}

void Outputs::driveLight() const {
    // Only the hue is taken: the panel's ink is always dark, so a dark palette must still light it.
    const std::array<int, 3> parts{light_.red, light_.green, light_.blue};
    const int brightest = std::ranges::max(parts);
    const bool isWhite = brightest == 0 || kBoard.backlight[1] == kNoPin;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const int level = isWhite ? 255 : parts[index] * 255 / brightest;
        if (kBoard.backlight[index] != kNoPin)
            pwm_set_gpio_level(kBoard.backlight[index], isDimmed_ ? 0 : level * level);
    }
}

void Outputs::poll(Instant time) {
    if (time >= toneEnd_)
        play({}, 0);
    if (time >= vibrationEnd_)
        vibrate({});
}

} // namespace brick::firmware
