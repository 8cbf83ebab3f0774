#include "pack/frame_times.h"

#include "core/snake/screens/timed_screens.h"

namespace brick {

QList<int> playedFrameTimes(const SpriteArt& art) {
    if (!art.frameTimes.isEmpty())
        return art.frameTimes;
    const int count = int(art.frames.size());
    const int time = art.role == SpriteRole::Title       ? snake::TitleScreen::kLength.count() / count
                     : art.role == SpriteRole::Fireworks ? 100
                                                         : 300;
    QList<int> times(count, std::max(time, limits::kShortestFrameMs));
    return times;
}

} // namespace brick
