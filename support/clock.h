#pragma once

#include <chrono>
#include <ctime>

namespace brick {

/// A test that must repeat itself exactly puts a clock of its own here.
inline std::chrono::nanoseconds (*simulatedClock)() = nullptr;

/// Unlike steady_clock this runs on while the computer sleeps, so that a Machine sees the stall.
inline std::chrono::nanoseconds timeSinceBoot() {
    if (simulatedClock != nullptr)
        return simulatedClock();
#ifdef CLOCK_BOOTTIME
    timespec now{};
    clock_gettime(CLOCK_BOOTTIME, &now);
    return std::chrono::seconds(now.tv_sec) + std::chrono::nanoseconds(now.tv_nsec);
#else
    return std::chrono::steady_clock::now().time_since_epoch();
#endif
}

} // namespace brick
