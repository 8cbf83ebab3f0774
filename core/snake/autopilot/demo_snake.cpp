#include "core/snake/autopilot/demo_snake.h"

#include <span>

namespace brick::autopilot {
namespace {

/// Steps without food before hunger starts to outweigh every other preference.
constexpr int kStepsBeforeStarving = 60;

/// All of `weight` for the shortest way to something, and none for a way two steps longer.
int pathScore(int weight, int steps, int fewest) {
    return steps == Reach::kUnreachable ? 0 : weight * std::max(2 - (steps - fewest), 0) / 2;
}

} // namespace

DemoSnake::Outcome DemoSnake::outcomeOf(const snake::Game& game, Direction direction) {
    Position position = game.position();
    position.move(direction);
    position.growth +=
        game.food() == position.body.head() || position.placedFood.contains(position.body.head()) ? 1 : 0;
    const CellSet targets = targetsOf(game);
    const Reach reach(position, mealsOf(game) | targets);

    Outcome outcome{direction, Reach::kUnreachable, Reach::kUnreachable, 0};
    targets.forEach(
        [&](Cell cell) { outcome.stepsToFood = std::min(outcome.stepsToFood, reach.stepsTo(cell)); });
    if (const auto& bonus = game.bonus()) {
        const int steps = std::min(reach.stepsTo(bonus->cell),
                                   reach.stepsTo(Cell::number(bonus->cell.index + bonus->width - 1)));
        const bool countsSteps = game.rules().bonusClock == BonusClock::Steps;
        if (steps * (countsSteps ? 1 : game.stepTime().count()) < bonus->life)
            outcome.stepsToBonus = steps;
    }
    if (!reach.hasWayOut() && !(position.isExitOpen && outcome.stepsToFood != Reach::kUnreachable))
        outcome.danger =
            std::max(100 - 100 * reach.cellCount() / (position.body.length() + position.growth), 0);
    return outcome;
}

int DemoSnake::foodWeight(const Personality& personality) const {
    // A shy snake backs away from new food, and is drawn to it more with each step.
    const int shySteps = personality.shyness / 5;
    if (stepsSinceFood_ < shySteps)
        return personality.hunger * (2 * stepsSinceFood_ - shySteps) / shySteps;
    return personality.hunger + std::max(stepsSinceFood_ - kStepsBeforeStarving, 0);
}

Direction DemoSnake::choose(const snake::Game& game, const Personality& personality) {
    stepsSinceFood_ =
        game.meal() == snake::Game::Meal::Food ? 0 : std::min(stepsSinceFood_ + 1, kStepsBeforeGivingUp);

    const Direction ahead = game.body().facing();
    std::array<Outcome, 3> outcomes{};
    int count = 0;
    int fewestToFood = Reach::kUnreachable;
    int fewestToBonus = Reach::kUnreachable;
    for (const Direction direction : {ahead, clockwise(ahead), anticlockwise(ahead)}) {
        if (!game.position().cellAhead(direction))
            continue;
        const Outcome& outcome = outcomes[count++] = outcomeOf(game, direction);
        fewestToFood = std::min(fewestToFood, outcome.stepsToFood);
        fewestToBonus = std::min(fewestToBonus, outcome.stepsToBonus);
    }

    // Chance grows with hunger, or fixed weights could keep the snake circling for ever.
    const int whim = 2 * personality.whim + stepsSinceFood_ / 8;
    Direction choice = ahead;
    std::optional<int> bestScore;
    for (const Outcome& outcome : std::span(outcomes).first(count)) {
        const int score = pathScore(foodWeight(personality), outcome.stepsToFood, fewestToFood) +
                          pathScore(personality.greed * 3 / 2, outcome.stepsToBonus, fewestToBonus) +
                          (outcome.direction == ahead ? personality.straightness / 2 : 0) -
                          personality.caution * outcome.danger / 50 + dice_.roll(whim + 1);
        if (score > bestScore) {
            bestScore = score;
            choice = outcome.direction;
        }
    }
    return choice;
}

} // namespace brick::autopilot
