#pragma once

// What is connected to which pin. The firmware, the desktop and its drawings all work from this one value.

#include "core/engine/bytes.h"
#include "core/engine/keys.h"

#include <array>

namespace brick::handheld {

/// A GPIO number: 18 is GP18.
using Pin = std::uint8_t;
inline constexpr Pin kNoPin = 0xff;
inline constexpr Pin kPinCount = 30;

// The values of these three enums are stored: only append.

enum class Display : std::uint8_t { Pcd8544, Ssd1306I2c, Ssd1306Spi };

enum class PowerCircuit : std::uint8_t {
    /// USB, or a supply whose voltage is not watched.
    Usb,
    /// A lithium cell on VSYS, which the Pico measures itself.
    Battery,
    /// Board v1's: a lithium cell behind a power button and a latch.
    Latch
};

/// The job of a pin.
enum class PinRole : std::uint8_t {
    /// CLK, or SCL on I2C.
    DisplayClock,
    /// DIN, or SDA on I2C.
    DisplayData,
    /// CE or CS.
    DisplaySelect,
    /// DC.
    DisplayCommand,
    DisplayReset,
    Row1,
    Row2,
    Row3,
    Row4,
    Column1,
    Column2,
    Column3,
    Column4,
    Buzzer,
    Motor,
    /// The only light, or the red one of three.
    Backlight,
    BacklightGreen,
    BacklightBlue,
    /// Half the battery's voltage, which the power button shorts to ground.
    Battery,
    /// Keeps the battery connected while it is high.
    Latch
};
inline constexpr int kPinRoleCount = 20;

inline constexpr auto kPinRoles = [] {
    std::array<PinRole, kPinRoleCount> roles{};
    for (int index = 0; index < kPinRoleCount; ++index)
        roles[index] = PinRole(index);
    return roles;
}();

/// Both count from 0.
constexpr PinRole rowRole(int row) {
    return PinRole(int(PinRole::Row1) + row);
}
constexpr PinRole columnRole(int column) {
    return PinRole(int(PinRole::Column1) + column);
}

/// By row, then column.
inline constexpr std::array<std::array<Key, 4>, 4> kKeyLayout{{{Key::One, Key::Two, Key::Three, Key::C},
                                                               {Key::Four, Key::Five, Key::Six, Key::Navi},
                                                               {Key::Seven, Key::Eight, Key::Nine, Key::Up},
                                                               {Key::Star, Key::Zero, Key::Hash, Key::Down}}};

/// In reading order, from 0.
constexpr Key keyInMatrix(int place) {
    return kKeyLayout[place / 4][place % 4];
}

/// Why a pin cannot do its job.
struct PinFault {
    enum class Kind : std::uint8_t { Missing, NotOnHeader, UsedTwice, WrongFunction, OtherBus, SharedPwm };

    Kind kind;
    /// The earlier role that it clashes with, for the kinds that involve two.
    PinRole other{};
};

struct Wiring {
    static constexpr std::uint8_t kVersion = 1;
    using Stored = std::array<std::uint8_t, 5 + kPinRoleCount>;
    enum class Need : std::uint8_t { Unused, Optional, Required };

    Display display = Display::Pcd8544;
    PowerCircuit power = PowerCircuit::Usb;
    bool isUpsideDown = false;
    bool isLitWhenLow = false;
    /// By PinRole. Read them through pin().
    std::array<Pin, kPinRoleCount> pins = [] {
        std::array<Pin, kPinRoleCount> none{};
        none.fill(kNoPin);
        return none;
    }();

    /// Whether this display and power circuit have such a wire.
    Need need(PinRole role) const;
    /// kNoPin for a wire that is left out or unused.
    Pin pin(PinRole role) const;
    bool has(PinRole role) const { return pin(role) != kNoPin; }
    constexpr void setPin(PinRole role, Pin pin) { pins[int(role)] = pin; }

    std::optional<PinFault> faultOf(PinRole role) const;
    bool isValid() const;

    /// The name of the preset that it equals, or else "custom".
    std::string_view name() const;
    static std::optional<Wiring> preset(std::string_view name);

    Stored stored() const;
    /// None unless `bytes` start with a valid wiring of this version.
    static std::optional<Wiring> fromStored(ByteSpan bytes);

    friend bool operator==(const Wiring& a, const Wiring& b) { return a.stored() == b.stored(); }
};

inline constexpr std::array<std::string_view, 5> kPresetNames{"v1", "v0", "breadboard", "breadboard-oled",
                                                              "breadboard-oled-spi"};

/// Which of the chip's two SPI or I2C units a pin belongs to.
constexpr int spiUnitOf(Pin pin) {
    return pin / 8 % 2;
}
constexpr int i2cUnitOf(Pin pin) {
    return pin / 2 % 2;
}

/// Whether the Pico has that pin on its edge, and the chip can use it for `role`.
bool canServe(Pin pin, PinRole role, Display display);

/// The number printed beside the Pico's pin, from 1 to 40; 0 if `pin` is not on its edge.
constexpr int physicalPinOf(Pin pin) {
    // After the first two, GP pins come in fours between grounds, and start afresh on the other side.
    if (pin <= 15)
        return pin + 1 + (pin + 2) / 4;
    if (pin <= 22)
        return pin + 5 + (pin - 14) / 4;
    return pin == 26 ? 31 : pin == 27 ? 32 : pin == 28 ? 34 : 0;
}

} // namespace brick::handheld
