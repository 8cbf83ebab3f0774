#pragma once

#include "core/engine/millis.h"

#include <span>

namespace brick {

/// A MIDI note number; 69 is the A of 440 Hz.
using Pitch = std::uint8_t;
inline constexpr Pitch kRest = 0;
/// C3, below which the real buzzer only ticks.
inline constexpr Pitch kLowestPitch = 48;
/// B8.
inline constexpr Pitch kHighestPitch = 119;

/// Equal temperament, in thousandths of a hertz; 0 for a rest.
std::uint32_t millihertzOf(Pitch pitch);

/// One sound of the buzzer. It stops by itself after `length`, so its length does not hang on a timer.
struct Tone {
    Pitch pitch = kRest;
    Millis length{};

    friend constexpr bool operator==(Tone, Tone) = default;
};

struct Note {
    static constexpr int kTicksPerBeat = 480;

    Pitch pitch = kRest;
    std::uint16_t ticks = kTicksPerBeat;

    constexpr bool isPlayable() const {
        return ticks > 0 && (pitch == kRest || (pitch >= kLowestPitch && pitch <= kHighestPitch));
    }

    friend constexpr bool operator==(Note, Note) = default;
};

struct Tune {
    /// At this tempo a tick is a millisecond.
    static constexpr int kMillisecondTempo = 125;

    std::span<const Note> notes;
    /// Beats a minute.
    std::uint16_t tempo = kMillisecondTempo;

    /// When tick number `ticks` falls. Rounding totals, not notes, keeps a long tune in time.
    Millis timeOf(std::int32_t ticks) const;
    Millis length() const;

    /// What sounds from `position` on, and for how much longer; of no length past the end.
    /// A note that is followed by its own pitch ends a little early, or the two would be heard as one.
    Tone toneAt(Millis position) const;
};

} // namespace brick
