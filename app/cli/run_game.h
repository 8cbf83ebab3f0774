#pragma once

#include "core/engine/canvas.h"
#include "core/replay/replay.h"

namespace brick::app {

struct GameRun {
    replay::Replay replay;
    Canvas lastFrame;
    /// Empty unless a script failed.
    std::string error;
};

/// `run` for a pack that is a game: prints a line for each frame, up to the game's end.
GameRun runGame(const PackView& pack, std::uint32_t seed, std::string keys);

} // namespace brick::app
