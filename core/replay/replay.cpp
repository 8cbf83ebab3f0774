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

std::string keysOf(const script::Input& input) {
    std::string keys;
    for (int number = 0; number < kKeyCount; ++number) {
        const auto key = Key(number);
        const char symbol = kKeySymbols[number];
        const bool wasLetGo = input.wasDown.contains(key) && input.released.contains(key);
        if (wasLetGo)
            keys += {kRelease, symbol};
        if (input.pressed.contains(key) && input.released.contains(key) &&
            !(wasLetGo && input.down.contains(key)))
            keys += symbol;
        if (input.pressed.contains(key) && input.down.contains(key))
            keys += {kPress, symbol};
    }
    return keys;
}

} // namespace brick::replay
