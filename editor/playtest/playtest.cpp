#include "editor/playtest/playtest.h"

#include "core/pack/builtin.h"
#include "core/snake/autopilot/demo_snake.h"
#include "core/snake/solver/autoplay.h"

namespace brick::editor {

void Playtest::playOne(const Trial& trial) {
    snake::Game game({.rules = trial.rules, .maze = trial.maze, .seed = solver::seedOfGame(1, games())});
    autopilot::DemoSnake snake(game.setup().seed);
    while (!game.isOver() && !snake.hasGivenUp()) {
        game.point(snake.choose(game, trial.personality));
        game.step();
    }
    deaths[game.body().head().index] += game.state() == snake::Game::State::Dead ? 1 : 0;
    won += game.state() == snake::Game::State::Won ? 1 : 0;
    foods += game.foodsEaten();
    scores.push_back(game.score());
}

std::optional<Yardstick> Yardstick::measure(Trial trial, const std::function<bool()>& carryOn) {
    const PackView pack = openBuiltinPack();
    Yardstick yardstick{trial.rules, trial.personality};
    for (int index = 0; index < pack.count(AssetKind::Maze); ++index) {
        trial.maze = pack.maze(index);
        Playtest playtest;
        while (!playtest.isComplete()) {
            playtest.playOne(trial);
            if (!carryOn())
                return std::nullopt;
        }
        yardstick.hazards.push_back(playtest.hazard());
    }
    return yardstick;
}

int Yardstick::games() {
    return openBuiltinPack().count(AssetKind::Maze) * Playtest::kGames;
}

int Yardstick::rankOf(const Playtest& playtest) const {
    return int(std::ranges::count_if(hazards, [&](double hazard) { return hazard < playtest.hazard(); }));
}

} // namespace brick::editor
