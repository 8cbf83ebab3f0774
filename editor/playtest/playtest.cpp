#include "editor/playtest/playtest.h"

#include "core/pack/builtin.h"
#include "core/snake/autopilot/demo_snake.h"
#include "core/snake/solver/autoplay.h"

namespace brick::editor {

void Playtest::playOne(const PlaytestSetup& setup) {
    snake::Game game({.rules = setup.rules, .maze = setup.maze, .seed = solver::seedOfGame(1, games())});
    autopilot::DemoSnake snake(game.setup().seed);
    while (!game.isOver() && !snake.hasGivenUp()) {
        game.point(snake.choose(game, setup.personality));
        game.step();
    }
    deaths[game.body().head().index] += game.state() == snake::Game::State::Dead ? 1 : 0;
    won += game.state() == snake::Game::State::Won ? 1 : 0;
    foods += game.foodsEaten();
    scores.push_back(game.score());
}

std::optional<DifficultyScale> DifficultyScale::measure(PlaytestSetup setup,
                                                        const std::function<bool()>& afterGame) {
    const PackView pack = openBuiltinPack();
    DifficultyScale scale{setup.rules, setup.personality};
    for (int index = 0; index < pack.count(AssetKind::Maze); ++index) {
        setup.maze = pack.maze(index);
        Playtest playtest;
        while (!playtest.isComplete()) {
            playtest.playOne(setup);
            if (!afterGame())
                return std::nullopt;
        }
        scale.lossRates.push_back(playtest.lossRate());
    }
    return scale;
}

int DifficultyScale::games() {
    return openBuiltinPack().count(AssetKind::Maze) * Playtest::kGames;
}

int DifficultyScale::rankOf(const Playtest& playtest) const {
    return int(
        std::ranges::count_if(lossRates, [&](double lossRate) { return lossRate < playtest.lossRate(); }));
}

} // namespace brick::editor
