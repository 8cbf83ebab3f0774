#pragma once

#include <cstdint>
#include <span>

/// The USB serial port. Nothing here ever waits for the other end.
namespace brick::firmware::usb {

void start();
/// Does USB's own work. Opening the port at 1200 baud reboots to the UF2 drive, as with any Pico.
void poll();
bool hasWork();

/// A computer is on the cable, whether or not it has the port open.
bool hasComputer();
/// While detached, a computer does not see the board.
void setAttached(bool isAttached);
/// Whether the port was closed or the cable pulled since the last call.
bool takeHangUp();

/// Gives the part of `buffer` that was filled.
std::span<const std::uint8_t> read(std::span<std::uint8_t> buffer);
std::size_t roomToWrite();
/// Writes all of `bytes`, or nothing.
bool write(std::span<const std::uint8_t> bytes);

} // namespace brick::firmware::usb
