#pragma once

#include "core/engine/tune_player.h"
#include "core/script/api/world.h"

namespace brick::script {

/// Plays a game's music and effects on the buzzer. It is no part of the game, which cannot hear it.
class Voice {
public:
    explicit Voice(Platform& platform) : platform_(platform) {}
    Voice(const Voice&) = delete;
    Voice& operator=(const Voice&) = delete;

    /// Starts what the last frame asked for.
    void follow(const World& world);
    /// Music that loops starts again at the next follow(). The pack's tunes are not read until then.
    void stop();

    Millis untilNextEvent() const { return player_.untilNextTone(); }
    void advance(Millis elapsed);

private:
    enum Track : std::uint8_t { MusicTrack, EffectTrack };

    Platform& platform_;
    TunePlayer player_;
    std::array<Tune, 2> tunes_{};
    /// The one note of a tone.
    Note note_;
    std::optional<Music> music_;
};

} // namespace brick::script
