#pragma once

// The loader starts the watchdog and counts each start in a register that outlives a reset, though not a
// power cut. The application clears the count once it has run for a while. The layout is part of the loader,
// so it cannot change.

#include <cstdint>
#include <hardware/watchdog.h>
#include <pico/bootrom.h>

namespace brick::firmware::watchdog {

/// Erasing a block takes two seconds at worst.
inline constexpr std::uint32_t kTimeoutMs = 4000;
/// From this start on, the stored pack is not loaded, in case it causes the restarts.
inline constexpr std::uint32_t kStartWithoutPack = 3;
/// After this start the loader gives up and shows the UF2 drive, since its button is inside the shell.
inline constexpr std::uint32_t kLastStart = 4;

inline volatile std::uint32_t& unstableStarts() {
    return watchdog_hw->scratch[2];
}

/// Set while the application runs, so a start that finds it set follows a hang or a crash.
inline volatile std::uint32_t& isRunning() {
    return watchdog_hw->scratch[3];
}

[[noreturn]] inline void reboot() {
    unstableStarts() = 0;
    isRunning() = 0;
    watchdog_reboot(0, 0, 1);
    for (;;)
        tight_loop_contents();
}

[[noreturn]] inline void rebootToDrive() {
    unstableStarts() = 0;
    isRunning() = 0;
    reset_usb_boot(0, 0);
}

} // namespace brick::firmware::watchdog
