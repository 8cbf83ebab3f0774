#include "core/replay/replay.h"

namespace brick::replay {

Replay Replay::of(const Playthrough& game, const PackView& pack) {
    const Playthrough::Info info = game.info();
    return {.app = info.app,
            .start = game.save(),
            .pack = std::string(pack.name()),
            .packChecksum = pack.checksum(),
            .mode = std::string(info.mode),
            .maze = std::string(info.maze),
            .seed = info.seed,
            .level = info.level,
            .score = game.progress().score,
            .isOver = game.progress().isOver};
}

} // namespace brick::replay
