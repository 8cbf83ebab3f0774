#pragma once

#include "core/engine/tune.h"

#include <optional>

namespace brick {

/// One voice: an effect interrupts the music, which then resumes.
///
/// It is a plain value. Tunes are named by their place in a list that each call passes in, so that a saved
/// state holds no pointer.
class TunePlayer {
public:
    enum class Repeat : std::uint8_t { Once, Forever };

    void playMusic(int tune, Repeat repeat = Repeat::Once);
    void playEffect(int tune);
    void stopMusic();

    /// Gives the tone that starts now, if one does. Call it with no time after any of the above.
    /// `elapsed` must not pass untilNextTone().
    std::optional<Tone> advance(Millis elapsed, std::span<const Tune> tunes);

    Millis untilNextTone() const { return untilNextTone_; }

private:
    static constexpr int kNoTune = -1;

    struct Track {
        int tune = kNoTune;
        Repeat repeat = Repeat::Once;
        Millis position{};
    };

    Track& audible() { return effect_.tune != kNoTune ? effect_ : music_; }

    Track music_;
    Track effect_;
    Millis untilNextTone_ = kForever;
    bool isInterrupted_ = false;
};

} // namespace brick
