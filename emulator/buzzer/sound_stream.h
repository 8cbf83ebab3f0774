#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>

namespace brick::emulator {

/// One connection to the system's default sound device, which takes mono samples. Once it is broken it stays
/// so, and another must be opened.
class SoundStream {
public:
    static constexpr int kSampleRate = 48'000;
    static constexpr std::chrono::milliseconds kBuffer{30};

    virtual ~SoundStream() = default;

    /// How many samples it can take now; none if it is broken.
    virtual std::optional<std::size_t> room() = 0;
    virtual void write(std::span<const std::int16_t> samples) = 0;
    /// A paused stream lets the device sleep.
    virtual void setPaused(bool isPaused) = 0;
};

/// Each system has its own. `onUnderrun` is called when the buffer runs empty.
std::unique_ptr<SoundStream> openSoundStream(const std::function<void()>& onUnderrun);

} // namespace brick::emulator
