#include "core/snake/autopilot/perfect_player.h"

#include "core/snake/autopilot/short_cuts.h"

namespace brick::autopilot {

bool PerfectPlayer::play(snake::Game& game, Navigator& navigator) {
    if (game.board().hasTiles()) {
        game.point(amongTiles_.choose(game, kCarefulPersonality));
        game.step();
        return true;
    }
    const bool isOnRoute = circuit_ && approach_.isEmpty();
    if (!isOnRoute && !isHopeless_ && (game.steps() == 0 || game.meal() != snake::Game::Meal::None)) {
        const auto course = navigator.courseFor(game);
        if (!course)
            return false;
        startCourse(*course, game);
    }
    game.point(choose(game));
    game.step();
    return true;
}

void PerfectPlayer::startCourse(const Course& course, const snake::Game& game) {
    approach_ = course.approach.reversed();
    isHopeless_ = course.isHopeless;
    circuit_.reset();
    if (!course.route.isEmpty())
        circuit_.emplace(course.route, approach_.isEmpty() ? game.body().head() : approach_[0], game.board());
}

Direction PerfectPlayer::choose(const snake::Game& game) {
    if (!approach_.isEmpty())
        return directionBetween(game.body().head(), approach_.takeLast());
    if (!circuit_)
        return survivor_.choose(game);
    // A snake of one cell could be rerouted straight backwards, which no key can ask for.
    if (game.food() != plannedFood_ && game.body().length() > 1) {
        plannedFood_ = game.food();
        takeShortCuts(*circuit_, game, dice_);
    }
    const Direction direction = circuit_->nextDirection();
    circuit_->advance();
    return direction;
}

} // namespace brick::autopilot
