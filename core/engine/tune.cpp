#include "core/engine/tune.h"

#include <algorithm>
#include <array>

namespace brick {

std::uint32_t millihertzOf(Pitch pitch) {
    constexpr int kTopOctave = 10; // MIDI 120 to 131
    static constexpr std::array<std::uint32_t, 12> kTopOctaveMillihertz{
        8372018,  8869844,  9397273,  9956063,  10548082, 11175303,
        11839822, 12543854, 13289750, 14080000, 14917240, 15804266};
    return pitch == kRest ? 0 : kTopOctaveMillihertz[pitch % 12] >> std::max(kTopOctave - pitch / 12, 0);
}

Millis Tune::timeOf(std::int32_t ticks) const {
    // In two parts, so that the product stays within 32 bits.
    return Millis(ticks / tempo * kMillisecondTempo +
                  (ticks % tempo * kMillisecondTempo + tempo / 2) / tempo);
}

Millis Tune::length() const {
    std::int32_t ticks = 0;
    for (const Note& note : notes)
        ticks += note.ticks;
    return timeOf(ticks);
}

Tone Tune::toneAt(Millis position) const {
    constexpr Millis kLongestGap{15};
    std::int32_t ticks = 0;
    for (std::size_t i = 0; i < notes.size(); ++i) {
        ticks += notes[i].ticks;
        const Millis end = timeOf(ticks);
        if (end <= position)
            continue;
        const bool isRepeated = i + 1 < notes.size() && notes[i + 1].pitch == notes[i].pitch;
        const Millis gap = isRepeated ? std::min(kLongestGap, timeOf(notes[i].ticks) / 4) : Millis::zero();
        return position < end - gap ? Tone{notes[i].pitch, end - gap - position}
                                    : Tone{kRest, end - position};
    }
    return {};
}

} // namespace brick
