#include "core/script/voice.h"

#include <utility>

namespace brick::script {

void Voice::follow(const World& world) {
    const Music& music = world.music;
    if (const auto before = std::exchange(music_, music); before != music) {
        if (music.tune && (before || music.loops || world.frame == 1)) {
            tunes_[MusicTrack] = world.pack.tuneAsset(*music.tune).tune;
            player_.playMusic(MusicTrack,
                              music.loops ? TunePlayer::Repeat::Forever : TunePlayer::Repeat::Once);
        } else {
            player_.stopMusic();
        }
    }
    if (const auto tone = world.effects.tone) {
        note_ = {tone->pitch, std::uint16_t(tone->length.count())};
        tunes_[EffectTrack] = {{&note_, 1}};
        player_.playEffect(EffectTrack);
    } else if (world.effects.tune) {
        tunes_[EffectTrack] = world.pack.tuneAsset(*world.effects.tune).tune;
        player_.playEffect(EffectTrack);
    }
    advance({});
}

void Voice::stop() {
    if (untilNextEvent() != kForever)
        platform_.play({});
    player_ = {};
    music_.reset();
}

void Voice::advance(Millis elapsed) {
    if (const auto tone = player_.advance(elapsed, tunes_))
        platform_.play(*tone);
}

} // namespace brick::script
