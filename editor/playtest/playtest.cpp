#include "editor/playtest/playtest.h"

#include "core/pack/builtin.h"
#include "core/snake/autopilot/demo_snake.h"
#include "core/snake/solver/autoplay.h"

#include <QCoreApplication>

namespace brick::editor {
namespace {

/// They come first in the built-in pack.
constexpr int kPhoneMazes = 6;

struct PlaytestWords {
    Q_DECLARE_TR_FUNCTIONS(PlaytestWords)
};

} // namespace

void Playtest::playOne(const PlaytestSetup& setup) {
    snake::Game game({.rules = setup.rules,
                      .maze = setup.maze,
                      .level = setup.level,
                      .seed = solver::seedOfGame(1, games()),
                      .goal = setup.goal});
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

QString verdictOf(const Playtest& playtest) {
    const int percent = 100 * playtest.won / std::max(playtest.games(), 1);
    const QString meaning = percent >= 85   ? PlaytestWords::tr("Heading for the nearest thing is enough.")
                            : percent >= 40 ? PlaytestWords::tr("Most players will need a try or two.")
                            : percent >= 5
                                ? PlaytestWords::tr("It punishes a player who does not look ahead.")
                                : PlaytestWords::tr("It needs a plan; luck will not do.");
    return PlaytestWords::tr("The demo snake won %1 of %2 games.").arg(playtest.won).arg(playtest.games()) +
           u' ' + meaning;
}

std::optional<DifficultyScale> DifficultyScale::measure(PlaytestSetup setup,
                                                        const std::function<bool()>& afterGame) {
    const PackView pack = openBuiltinPack();
    setup.goal = {};
    DifficultyScale scale{setup.rules, setup.personality};
    for (int index = 0; index < kPhoneMazes; ++index) {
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
    return kPhoneMazes * Playtest::kGames;
}

int DifficultyScale::rankOf(const Playtest& playtest) const {
    return int(
        std::ranges::count_if(lossRates, [&](double lossRate) { return lossRate < playtest.lossRate(); }));
}

} // namespace brick::editor
