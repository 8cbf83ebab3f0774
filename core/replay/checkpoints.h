#pragma once

#include "core/replay/playback.h"

#include <map>
#include <vector>

namespace brick::replay {

/// Snapshots of one game of scripts, so that a rewind need not play every frame again.
class Checkpoints {
public:
    /// Call it after each step.
    void note(const script::Game& game);
    /// Takes the game to a step of its replay, and gives the replay up to there.
    Replay seek(script::Game& game, const Replay& replay, int step);

private:
    std::map<int, std::vector<std::byte>> byStep_;
};

} // namespace brick::replay
