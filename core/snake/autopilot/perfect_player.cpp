#include "core/snake/autopilot/perfect_player.h"

namespace brick::autopilot {
namespace {

// Calls of Circuit::shake(). More would cost time and save few steps.
constexpr int kShakesForNewFood = 8;
constexpr int kStepsBetweenShakes = 3;

int stepsOnOpenBoard(Cell from, Cell to, Edges edges) {
    const auto along = [edges](int a, int b, int size) {
        const int direct = std::max(a, b) - std::min(a, b);
        return edges == Edges::Wrap ? std::min(direct, size - direct) : direct;
    };
    return along(from.x(), to.x(), kBoardWidth) + along(from.y(), to.y(), kBoardHeight);
}

} // namespace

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
    if (const auto food = game.food(); food && game.body().length() > 1)
        reroute(game, *food);
    const Direction direction = circuit_->nextDirection();
    circuit_->advance();
    return direction;
}

void PerfectPlayer::reroute(const snake::Game& game, Cell food) {
    Circuit& circuit = *circuit_;
    const int vacant = circuit.size() - game.body().length();
    const bool isNew = game.steps() == 0 || game.meal() == snake::Game::Meal::Food;
    if (isNew || circuit.hasNewCut(vacant))
        circuit.shorten(food, vacant);

    const int fewest = stepsOnOpenBoard(game.body().head(), food, game.rules().edges);
    int shakes = isNew ? kShakesForNewFood : int(game.steps() % kStepsBetweenShakes == 0);
    for (; shakes > 0 && circuit.stepsTo(food) > fewest; --shakes) {
        Circuit trial = circuit;
        if (!trial.shake(food, vacant, dice_))
            break;
        trial.shake(food, vacant, dice_);
        trial.shorten(food, vacant);
        if (trial.stepsTo(food) <= circuit.stepsTo(food))
            circuit = trial;
    }
}

} // namespace brick::autopilot
