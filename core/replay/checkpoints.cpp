#include "core/replay/checkpoints.h"

#include <bit>

namespace brick::replay {

void Checkpoints::note(const script::Game& game) {
    constexpr int kStepsBetween = 64;
    const int step = game.progress().steps;
    if (step % kStepsBetween != 0)
        return;
    byStep_[step].assign(game.snapshot().begin(), game.snapshot().end());
    // The older they are, the further apart they stand: an hour of play keeps about twenty.
    std::erase_if(byStep_, [step](const auto& checkpoint) {
        const unsigned age = (step - checkpoint.first) / kStepsBetween;
        return checkpoint.first / kStepsBetween % std::bit_floor(std::max(age / 2, 1U)) != 0;
    });
}

Replay Checkpoints::seek(script::Game& game, const Replay& replay, int step) {
    byStep_.erase(byStep_.upper_bound(step), byStep_.end());
    if (byStep_.empty())
        game.restart();
    else
        game.restore(byStep_.rbegin()->second);
    Playback playback(replay, game);
    while (playback.position() < step && playback.step())
        note(game);
    return playback.soFar();
}

} // namespace brick::replay
