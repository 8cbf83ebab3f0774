#include "core/snake/solver/autoplay.h"

#include "core/snake/autopilot/perfect_player.h"
#include "core/snake/solver/maze_navigator.h"

#include <random>

namespace brick::verdict {

std::uint32_t seedOfGame(std::uint32_t seriesSeed, int game) {
    if (game > 0)
        std::seed_seq{seriesSeed, std::uint32_t(game)}.generate(&seriesSeed, &seriesSeed + 1);
    return seriesSeed;
}

Tally autoplay(const snake::Setup& setup, int games) {
    const auto began = std::chrono::steady_clock::now();
    MazeNavigator navigator;
    Tally tally;
    for (snake::Setup next = setup; tally.games < games; ++tally.games) {
        next.seed = seedOfGame(setup.seed, tally.games);
        snake::Game game(next);
        for (autopilot::PerfectPlayer player; !game.isOver() && !player.hasGivenUp();)
            player.play(game, navigator);
        tally.won += game.state() == snake::Game::State::Won ? 1 : 0;
        tally.steps += game.steps();
        tally.score += game.score();
    }
    tally.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    return tally;
}

} // namespace brick::verdict
