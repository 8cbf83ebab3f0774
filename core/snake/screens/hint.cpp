#include "core/snake/screens/hint.h"

#include "core/snake/autopilot/demo_snake.h"
#include "core/snake/stage_setup.h"

namespace brick::snake {

CellSet hintFor(const Game& game, std::string_view solution) {
    constexpr int kMovesShown = 8;
    Game ghost(game.setup());
    const bool isWinning = parOf(game.setup(), solution, game.setup().seed).has_value();
    while (ghost.moves() < game.moves() && playStep(ghost, solution)) {
    }
    const bool isOnTrack = isWinning && ghost.position() == game.position() && ghost.food() == game.food();
    if (!isOnTrack)
        ghost = game;

    CellSet cells;
    autopilot::DemoSnake guide;
    for (int move = 0; move < kMovesShown && !ghost.isOver(); ++move) {
        if (isOnTrack) {
            playStep(ghost, solution);
        } else {
            ghost.point(guide.choose(ghost, autopilot::kCarefulPersonality));
            ghost.step();
        }
        cells.insert(ghost.body().head());
    }
    return cells;
}

} // namespace brick::snake
