#include "core/snake/stage_setup.h"

namespace brick::snake {

std::optional<Setup> setupOf(const PackView& pack, const StageView& stage) {
    const auto maze = pack.find(AssetKind::Maze, stage.maze);
    const auto mode = stage.mode.empty() ? 0 : pack.find(AssetKind::Mode, stage.mode);
    if (!maze || !mode || pack.count(AssetKind::Mode) == 0)
        return std::nullopt;
    return Setup{.rules = pack.mode(*mode),
                 .maze = pack.maze(*maze),
                 .level = stage.rules.level,
                 .goal = stage.rules.goal};
}

bool playStep(Game& game, std::string_view& keys) {
    for (; !keys.empty() && !game.isOver(); keys.remove_prefix(1)) {
        if (keys.front() == '.') {
            keys.remove_prefix(1);
            game.step();
            return true;
        }
        if (const auto key = keyNamed({keys.data(), 1}))
            game.press(*key);
    }
    return false;
}

std::optional<int> parOf(Setup setup, std::string_view keys, std::uint32_t seed) {
    setup.seed = seed;
    Game game(setup);
    int moves = 0;
    while (playStep(game, keys))
        moves += game.state() == Game::State::Blocked ? 0 : 1;
    return game.state() == Game::State::Won ? std::optional(moves) : std::nullopt;
}

} // namespace brick::snake
