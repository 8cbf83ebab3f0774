#include "core/snake/autopilot/survivor.h"

namespace brick::autopilot {
namespace {

/// Each outranks all that a move of the next kind can score.
constexpr int kFeeding = 2000;
constexpr int kRoaming = 1000;

constexpr int kMostSpareMeals = 2;
constexpr int kStepsForASpareMeal = 150;
constexpr int kStepsBeforeDetours = 100;
constexpr int kDetoursAStep = 16;

void moveAndEat(Position& position, Direction direction, const snake::Game& game) {
    position.move(direction);
    const Cell head = position.body.head();
    if (game.food() == head)
        ++position.growth;
    else if (game.bonus() && game.bonus()->covers(head))
        position.growth += game.rules().bonusGrowth;
}

bool isSafe(const Position& position, const Outlook& outlook) {
    const int unfilled = position.board.size() - position.body.length();
    return outlook.hasWayOut() || (position.growth >= unfilled && outlook.room() == unfilled);
}

/// The next food may fall right in the way out, so it is as well to have room for `spare` more meals.
bool isSafeWithSpare(Position position, int spare) {
    position.growth += spare;
    return isSafe(position, Outlook(position));
}

bool isSafeAfterMeal(Position position, Path wayBack, const snake::Game& game, int spare) {
    while (!wayBack.isEmpty()) {
        const Direction direction = directionBetween(position.body.head(), wayBack.takeLast());
        if (!position.canTurnTo(direction))
            return false;
        moveAndEat(position, direction, game);
    }
    return isSafeWithSpare(position, spare);
}

} // namespace

Direction Survivor::choose(const snake::Game& game) {
    stepsUnfed_ = game.meal() == snake::Game::Meal::Food ? 0 : std::min(stepsUnfed_ + 1, 2 * kPatience);
    if (detour_.isEmpty() && stepsUnfed_ >= kStepsBeforeDetours)
        for (int tries = 0; tries < kDetoursAStep && detour_.isEmpty(); ++tries)
            detour_ = imagineDetour(game).reversed();
    return detour_.isEmpty() ? bestMove(game) : directionBetween(game.body().head(), detour_.takeLast());
}

int Survivor::spareMeals() const {
    return std::max(kMostSpareMeals - stepsUnfed_ / kStepsForASpareMeal, 0);
}

Path Survivor::imagineDetour(const snake::Game& game) {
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
        const Outlook outlook(next, mealsOf(game));
        int score = outlook.room();
        if (food && outlook.stepsTo(*food) != Outlook::kNever &&
            (stepsUnfed_ >= kPatience ||
             isSafeAfterMeal(next, outlook.wayBackFrom(*food), game, spareMeals())))
            score = kFeeding + kCellCount - outlook.stepsTo(*food);
        else if (isSafe(next, outlook))
            score = kRoaming + dice_.roll(kCellCount); // Chance shuffles the gaps, until one suits.
        if (score > bestScore) {
            bestScore = score;
            choice = direction;
        }
    }
    return choice;
}

} // namespace brick::autopilot
