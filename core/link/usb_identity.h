#pragma once

#include <cstdint>
#include <string_view>

namespace brick::link {

/// Raspberry Pi's numbers for any serial port made with the Pico SDK, so only the name tells ours apart.
inline constexpr std::uint16_t kUsbVendor = 0x2e8a;
inline constexpr std::uint16_t kUsbProduct = 0x000a;
inline constexpr std::string_view kUsbProductName = "Brickphone";
/// The RP2040's boot ROM, which shows the UF2 drive.
inline constexpr std::uint16_t kUsbBootProduct = 0x0003;
/// That of the RP2350, on a Pico 2.
inline constexpr std::uint16_t kUsbOtherBootProduct = 0x000f;

/// Setting its port to this speed sends a Pico to its UF2 drive.
inline constexpr int kResetBaudRate = 1200;

} // namespace brick::link
