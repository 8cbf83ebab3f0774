#include "core/snake/solver/autoplay.h"

#include "core/snake/autopilot/perfect_player.h"
#include "core/snake/solver/maze_navigator.h"

#include <random>

namespace brick::solver {

std::uint32_t seedOfGame(std::uint32_t seriesSeed, int game) {
    if (game > 0)
        std::seed_seq{seriesSeed, std::uint32_t(game)}.generate(&seriesSeed, &seriesSeed + 1);
    return seriesSeed;
}

AutoplayResult autoplay(const snake::Setup& setup, int games) {
    const auto began = std::chrono::steady_clock::now();
    MazeNavigator navigator;
    AutoplayResult result;
    for (snake::Setup next = setup; result.games < games; ++result.games) {
        next.seed = seedOfGame(setup.seed, result.games);
        snake::Game game(next);
        for (autopilot::PerfectPlayer player; !game.isOver() && !player.hasGivenUp();)
            player.play(game, navigator);
        result.won += game.state() == snake::Game::State::Won ? 1 : 0;
        result.steps += game.steps();
        result.score += game.score();
    }
    result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    return result;
}

} // namespace brick::solver
