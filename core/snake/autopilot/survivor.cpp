#include "core/snake/autopilot/survivor.h"

namespace brick::autopilot {
namespace {

/// Far enough apart that any safe meal beats any safe move, and that beats any unsafe one.
constexpr int kSafeMealScore = 2000;
constexpr int kSafeMoveScore = 1000;

constexpr int kMostSpareMeals = 2;
constexpr int kStepsPerSpareMeal = 150;
constexpr int kStepsBeforeDetours = 100;
constexpr int kDetourTriesPerStep = 16;

void moveAndEat(Position& position, Direction direction, const snake::Game& game) {
    position.move(direction);
    const Cell head = position.body.head();
    if (game.food() == head)
        ++position.growth;
    else if (game.bonus() && game.bonus()->covers(head))
        position.growth += game.rules().bonusGrowth;
}

bool isSafe(const Position& position, const Reach& reach) {
    const int unfilled = position.board.size() - position.body.length();
    return reach.hasWayOut() || (position.growth >= unfilled && reach.cellCount() == unfilled);
}

/// The next food may appear in the way out, so leave room to grow by `spare` more cells.
bool isSafeWithSpare(Position position, int spare) {
    position.growth += spare;
    return isSafe(position, Reach(position));
}

bool isSafeAfterMeal(Position position, Path pathBack, const snake::Game& game, int spare) {
    while (!pathBack.isEmpty()) {
        const Direction direction = directionBetween(position.body.head(), pathBack.takeLast());
        if (!position.canTurnTo(direction))
            return false;
        moveAndEat(position, direction, game);
    }
    return isSafeWithSpare(position, spare);
}

} // namespace

Direction Survivor::choose(const snake::Game& game) {
    stepsSinceFood_ =
        game.meal() == snake::Game::Meal::Food ? 0 : std::min(stepsSinceFood_ + 1, 2 * kStepsBeforeRiskyMeal);
    if (detour_.isEmpty() && stepsSinceFood_ >= kStepsBeforeDetours)
        for (int tries = 0; tries < kDetourTriesPerStep && detour_.isEmpty(); ++tries)
            detour_ = tryRandomDetour(game).reversed();
    return detour_.isEmpty() ? bestMove(game) : directionBetween(game.body().head(), detour_.takeLast());
}

int Survivor::spareMeals() const {
    return std::max(kMostSpareMeals - stepsSinceFood_ / kStepsPerSpareMeal, 0);
}

Path Survivor::tryRandomDetour(const snake::Game& game) {
    Position position = game.position();
    for (Path cells; !cells.isFull();) {
        std::array<Direction, 3> ways{};
        int count = 0;
        for (const Direction direction : kDirections)
            if (position.canTurnTo(direction))
                ways[count++] = direction;
        if (count == 0)
            break;
        moveAndEat(position, ways[dice_.roll(count)], game);
        cells.append(position.body.head());
        if (game.food() == position.body.head())
            return isSafeWithSpare(position, spareMeals()) ? cells : Path();
    }
    return {};
}

Direction Survivor::bestMove(const snake::Game& game) {
    const auto food = game.food();
    const Position now = game.position();

    Direction choice = now.body.facing();
    int bestScore = -1;
    for (const Direction direction : kDirections) {
        if (!now.canTurnTo(direction))
            continue;
        Position next = now;
        moveAndEat(next, direction, game);
        const Reach reach(next, mealsOf(game));
        int score = reach.cellCount();
        if (food && reach.stepsTo(*food) != Reach::kUnreachable &&
            (stepsSinceFood_ >= kStepsBeforeRiskyMeal ||
             isSafeAfterMeal(next, reach.pathBackFrom(*food), game, spareMeals())))
            score = kSafeMealScore + kCellCount - reach.stepsTo(*food);
        else if (isSafe(next, reach))
            score = kSafeMoveScore + dice_.roll(kCellCount); // Wandering may open a way to the food.
        if (score > bestScore) {
            bestScore = score;
            choice = direction;
        }
    }
    return choice;
}

} // namespace brick::autopilot
