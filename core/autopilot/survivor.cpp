#include "core/autopilot/survivor.h"

namespace brick::autopilot {
namespace {

/// Each outranks all that a move of the next kind can score.
constexpr int kFeeding = 2000;
constexpr int kRoaming = 1000;

void moveAndEat(Position& position, Direction direction, const snake::Game& game) {
    position.move(direction);
    const Cell head = position.body.head();
    if (game.food() == head)
        ++position.growth;
    else if (game.bonus() && game.bonus()->covers(head))
        position.growth += game.rules().bonusGrowth;
}

bool isSafe(const Position& position, const Outlook& outlook) {
    const int unfilled = position.arena.size() - position.body.length();
    return outlook.hasWayOut() || (position.growth >= unfilled && outlook.room() == unfilled);
}

bool isSafeAfterMeal(Position position, Path wayBack, const snake::Game& game) {
    while (!wayBack.isEmpty()) {
        const Direction direction = directionBetween(position.body.head(), wayBack.takeLast());
        if (!position.cellAhead(direction))
            return false;
        moveAndEat(position, direction, game);
    }
    return isSafe(position, Outlook(position));
}

} // namespace

Direction Survivor::choose(const snake::Game& game) {
    stepsUnfed_ = game.meal() == snake::Game::Meal::Food ? 0 : std::min(stepsUnfed_ + 1, 2 * kPatience);
    const auto food = game.food();
    const Position now(game);

    Direction choice = now.body.facing();
    int bestScore = -1;
    for (const Direction direction : kDirections) {
        if (!now.cellAhead(direction))
            continue;
        Position next = now;
        moveAndEat(next, direction, game);
        const Outlook outlook(next);
        int score = outlook.room();
        if (food && outlook.stepsTo(*food) != Outlook::kNever &&
            (stepsUnfed_ >= kPatience || isSafeAfterMeal(next, outlook.wayBackFrom(*food), game)))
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
