#include "handheld/wiring/wiring.h"

#include <algorithm>

namespace brick::handheld {
namespace {

using enum PinRole;

constexpr Pin kFirstAnalogPin = 26;

// All presets share their keys, buzzer and SPI pins, so that one build can grow into another.
constexpr Wiring presetWith(Display display, PowerCircuit power, Pin motor, std::array<Pin, 3> light) {
    const bool isI2c = display == Display::Ssd1306I2c;
    return {.display = display,
            .power = power,
            .pins = {Pin(isI2c ? 21 : 18),
                     Pin(isI2c ? 20 : 19),
                     17,
                     20,
                     21,
                     6,
                     7,
                     8,
                     9,
                     3,
                     4,
                     5,
                     2,
                     15,
                     motor,
                     light[0],
                     light[1],
                     light[2],
                     26,
                     16}};
}

constexpr std::array<Wiring, kPresetNames.size()> kPresets{
    presetWith(Display::Pcd8544, PowerCircuit::Latch, 14, {13, 12, 11}),
    presetWith(Display::Pcd8544, PowerCircuit::Battery, 14, {16, kNoPin, kNoPin}),
    presetWith(Display::Pcd8544, PowerCircuit::Usb, kNoPin, {16, kNoPin, kNoPin}),
    presetWith(Display::Ssd1306I2c, PowerCircuit::Usb, kNoPin, {kNoPin, kNoPin, kNoPin}),
    presetWith(Display::Ssd1306Spi, PowerCircuit::Usb, kNoPin, {kNoPin, kNoPin, kNoPin})};

constexpr bool isLight(PinRole role) {
    return role >= Backlight && role <= BacklightBlue;
}

} // namespace

bool canServe(Pin pin, PinRole role, Display display) {
    const bool isI2c = display == Display::Ssd1306I2c;
    if (physicalPinOf(pin) == 0)
        return false;
    if (role == DisplayClock)
        return isI2c ? pin % 2 == 1 : pin % 4 == 2;
    if (role == DisplayData)
        return isI2c ? pin % 2 == 0 : pin % 4 == 3;
    return role != Battery || pin >= kFirstAnalogPin;
}

Wiring::Need Wiring::need(PinRole role) const {
    const bool isLcd = display == Display::Pcd8544;
    const auto onSpi = [&](Need need) { return display == Display::Ssd1306I2c ? Need::Unused : need; };
    switch (role) {
    case DisplaySelect:
        // Some OLED modules are always selected.
        return onSpi(isLcd ? Need::Required : Need::Optional);
    case DisplayCommand:
    case DisplayReset:
        return onSpi(Need::Required);
    case Buzzer:
    case Motor:
        return Need::Optional;
    case Backlight:
    case BacklightGreen:
    case BacklightBlue: {
        const bool hasThree = pins[int(BacklightGreen)] != kNoPin || pins[int(BacklightBlue)] != kNoPin;
        return !isLcd ? Need::Unused : hasThree ? Need::Required : Need::Optional;
    }
    case Battery:
    case Latch:
        return power == PowerCircuit::Latch ? Need::Required : Need::Unused;
    default:
        return Need::Required;
    }
}

Pin Wiring::pin(PinRole role) const {
    return need(role) == Need::Unused ? kNoPin : pins[int(role)];
}

std::optional<PinFault> Wiring::faultOf(PinRole role) const {
    using enum PinFault::Kind;
    const Pin own = pin(role);
    if (own == kNoPin)
        return need(role) == Need::Required ? std::optional(PinFault{Missing}) : std::nullopt;
    if (!canServe(own, role, display))
        return PinFault{physicalPinOf(own) == 0 ? NotOnHeader : WrongFunction};
    for (int index = 0; index < int(role); ++index) {
        const auto other = PinRole(index);
        const Pin theirs = pin(other);
        if (theirs == own)
            return PinFault{UsedTwice, other};
        if (theirs == kNoPin)
            continue;
        const auto unitOf = display == Display::Ssd1306I2c ? i2cUnitOf : spiUnitOf;
        if (role == DisplayData && unitOf(own) != unitOf(theirs))
            return PinFault{OtherBus, other};
        // Two neighbours share a PWM frequency, and pins 16 apart share the level too.
        if (isLight(role) &&
            (other == Buzzer ? own / 2 % 8 == theirs / 2 % 8 : isLight(other) && own % 16 == theirs % 16))
            return PinFault{SharedPwm, other};
    }
    return std::nullopt;
}

bool Wiring::isValid() const {
    return display <= Display::Ssd1306Spi && power <= PowerCircuit::Latch &&
           std::ranges::none_of(kPinRoles, [this](PinRole role) { return faultOf(role).has_value(); });
}

std::string_view Wiring::name() const {
    for (std::size_t index = 0; index < kPresets.size(); ++index)
        if (kPresets[index] == *this)
            return kPresetNames[index];
    return "custom";
}

std::optional<Wiring> Wiring::preset(std::string_view name) {
    const auto* found = std::ranges::find(kPresetNames, name);
    return found == kPresetNames.end() ? std::nullopt : std::optional(kPresets[found - kPresetNames.begin()]);
}

Wiring::Stored Wiring::stored() const {
    Stored bytes{kVersion, std::uint8_t(display), std::uint8_t(power), std::uint8_t(isUpsideDown),
                 std::uint8_t(isLitWhenLow && has(Backlight))};
    std::ranges::transform(kPinRoles, bytes.end() - kPinRoleCount,
                           [this](PinRole role) { return pin(role); });
    return bytes;
}

std::optional<Wiring> Wiring::fromStored(ByteSpan bytes) {
    if (bytes.size() < Stored().size() || bytes[0] != kVersion)
        return std::nullopt;
    Wiring wiring{Display(bytes[1]), PowerCircuit(bytes[2]), bytes[3] != 0, bytes[4] != 0};
    std::copy_n(bytes.begin() + 5, kPinRoleCount, wiring.pins.begin());
    return wiring.isValid() ? std::optional(wiring) : std::nullopt;
}

} // namespace brick::handheld
