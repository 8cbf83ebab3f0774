#include "core/engine/tune_player.h"

#include <utility>

namespace brick {

void TunePlayer::playMusic(int tune, Repeat repeat) {
    music_ = {tune, repeat};
    isInterrupted_ = isInterrupted_ || effect_.tune == kNoTune;
}

void TunePlayer::playEffect(int tune) {
    effect_ = {tune};
    isInterrupted_ = true;
}

void TunePlayer::stopMusic() {
    if (music_.tune != kNoTune)
        playMusic(kNoTune);
}

std::optional<Tone> TunePlayer::advance(Millis elapsed, std::span<const Tune> tunes) {
    const bool wasInterrupted = std::exchange(isInterrupted_, false);
    if (!wasInterrupted) {
        if (untilNextTone_ == kForever)
            return std::nullopt;
        audible().position += elapsed;
        untilNextTone_ -= elapsed;
        if (untilNextTone_ > Millis::zero())
            return std::nullopt;
    }
    for (; audible().tune != kNoTune; audible() = {}) {
        Track& track = audible();
        if (track.repeat == Repeat::Forever && track.position >= tunes[track.tune].length())
            track.position = Millis::zero();
        const Tone tone = tunes[track.tune].toneAt(track.position);
        if (tone.length > Millis::zero()) {
            untilNextTone_ = tone.length;
            return tone;
        }
    }
    untilNextTone_ = kForever;
    return wasInterrupted ? std::optional(Tone{}) : std::nullopt;
}

} // namespace brick
