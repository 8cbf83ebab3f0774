#include "core/snake/autopilot/demo_snake.h"

#include <span>

namespace brick::autopilot {
namespace {

/// Steps without food before hunger starts to get the better of every other preference.
constexpr int kComfortableFast = 60;

/// All of `weight` for the shortest way to something, and none for a way two steps longer.
int pull(int weight, int steps, int fewest) {
    return steps == Outlook::kNever ? 0 : weight * std::max(2 - (steps - fewest), 0) / 2;
}

} // namespace

DemoSnake::Prospect DemoSnake::prospectOf(const snake::Game& game, Direction direction) {
    Position position = game.position();
    position.move(direction);
    position.growth += game.food() == position.body.head() ? 1 : 0;
    const Outlook outlook(position, mealsOf(game));

    Prospect prospect{direction, Outlook::kNever, Outlook::kNever, 0};
    if (const auto food = game.food())
        prospect.stepsToFood = outlook.stepsTo(*food);
    if (const auto& bonus = game.bonus()) {
        const int steps = std::min(outlook.stepsTo(bonus->cell),
                                   outlook.stepsTo(Cell::number(bonus->cell.index + bonus->width - 1)));
        const bool countsSteps = game.rules().bonusClock == BonusClock::Steps;
        if (steps * (countsSteps ? 1 : game.stepTime().count()) < bonus->life)
            prospect.stepsToBonus = steps;
    }
    if (!outlook.hasWayOut())
        prospect.danger =
            std::max(100 - 100 * outlook.room() / (position.body.length() + position.growth), 0);
    return prospect;
}

int DemoSnake::appetite(const Personality& personality) const {
    // A shy snake backs away from new food, and then warms to it.
    const int shySteps = personality.shyness / 5;
    if (stepsUnfed_ < shySteps)
        return personality.hunger * (2 * stepsUnfed_ - shySteps) / shySteps;
    return personality.hunger + std::max(stepsUnfed_ - kComfortableFast, 0);
}

Direction DemoSnake::choose(const snake::Game& game, const Personality& personality) {
    stepsUnfed_ = game.meal() == snake::Game::Meal::Food ? 0 : std::min(stepsUnfed_ + 1, kGivingUp);

    const Direction ahead = game.body().facing();
    std::array<Prospect, 3> prospects{};
    int count = 0;
    int fewestToFood = Outlook::kNever;
    int fewestToBonus = Outlook::kNever;
    for (const Direction direction : {ahead, clockwise(ahead), anticlockwise(ahead)}) {
        if (!game.position().cellAhead(direction))
            continue;
        const Prospect& prospect = prospects[count++] = prospectOf(game, direction);
        fewestToFood = std::min(fewestToFood, prospect.stepsToFood);
        fewestToBonus = std::min(fewestToBonus, prospect.stepsToBonus);
    }

    // Restlessness breaks any circle that the weights alone would keep it in.
    const int whim = 2 * personality.whim + stepsUnfed_ / 8;
    Direction choice = ahead;
    std::optional<int> bestScore;
    for (const Prospect& prospect : std::span(prospects).first(count)) {
        const int score = pull(appetite(personality), prospect.stepsToFood, fewestToFood) +
                          pull(personality.greed * 3 / 2, prospect.stepsToBonus, fewestToBonus) +
                          (prospect.direction == ahead ? personality.straightness / 2 : 0) -
                          personality.caution * prospect.danger / 50 + dice_.roll(whim + 1);
        if (score > bestScore) {
            bestScore = score;
            choice = prospect.direction;
        }
    }
    return choice;
}

} // namespace brick::autopilot
