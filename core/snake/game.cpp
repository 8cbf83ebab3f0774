#include "core/snake/game.h"

namespace brick::snake {
namespace {

constexpr int kPlacementTries = 100;
constexpr int kBonusPictures = 6;

bool sharesRowOrColumn(Cell cell, const Bonus& bonus) {
    return cell.y() == bonus.cell.y() || bonus.covers(Cell::at(cell.x(), bonus.cell.y()));
}

} // namespace

Game::Game(const Setup& setup)
    : setup_(setup), position_(Position::atStart(setup.maze, setup.rules)),
      turns_(setup.steering, setup.maze.heading), dice_(setup.rules.dice, setup.seed) {
    placeFood();
    if (position_.fillsBoard())
        state_ = State::Won;
}

void Game::step() {
    if (isOver())
        return;
    ++steps_;
    meal_ = Meal::None;
    const Direction direction = turns_.take();
    if (!position_.cellAhead(direction)) {
        state_ = state_ == State::Playing && rules().graceMs > 0 ? State::Blocked : State::Dead;
        return;
    }
    state_ = State::Playing;
    position_.move(direction);

    if (bonus_)
        eatOrAgeBonus();
    if (food_ == position_.body.head())
        eatFood();
    else if (!food_)
        placeFood(); // The bonus had the last free cells.
    if (position_.fillsBoard())
        state_ = State::Won;
}

void Game::eatOrAgeBonus() {
    if (bonus_->covers(position_.body.head())) {
        score_ += rules().bonusPoints + rules().bonusPointsPerLevel * setup_.level +
                  rules().bonusPointsPerCount * countdown();
        position_.growth += rules().bonusGrowth;
        position_.body.swallow();
        meal_ = Meal::Bonus;
        bonus_.reset();
        return;
    }
    bonus_->life -= rules().bonusClock == BonusClock::Steps ? 1 : pace().count();
    if (bonus_->life <= 0)
        bonus_.reset();
}

void Game::eatFood() {
    score_ += rules().foodPoints + rules().foodPointsPerLevel * setup_.level;
    ++position_.growth;
    ++foodsEaten_;
    position_.body.swallow();
    meal_ = Meal::Food;
    placeFood();
    if (!bonus_)
        considerBonus();
}

void Game::placeFood() {
    food_.reset();
    for (int attempt = 0; attempt < kPlacementTries; ++attempt) {
        const int x = dice_.roll(kBoardWidth);
        const Cell cell = Cell::at(x, dice_.roll(kBoardHeight));
        if (isVacant(cell) && !(bonus_ && sharesRowOrColumn(cell, *bonus_))) {
            food_ = cell;
            return;
        }
    }
    for (int index = 0; index < kCellCount && !food_; ++index) {
        const Cell cell = Cell::number(index);
        if (isVacant(cell) && !(bonus_ && bonus_->covers(cell)))
            food_ = cell;
    }
}

void Game::considerBonus() {
    const BonusTrigger trigger = rules().bonusTrigger;
    if (trigger == BonusTrigger::Never ||
        (trigger == BonusTrigger::Count && ++foodsTowardsBonus_ < rules().bonusFoods))
        return;
    foodsTowardsBonus_ = 0;
    // The phone makes this draw too, and throws it away.
    if (dice_.roll(rules().bonusFoods) != 0 && trigger == BonusTrigger::Chance)
        return;

    Bonus candidate{.width = std::uint8_t(rules().bonusShape == BonusShape::Creature ? 2 : 1),
                    .life = rules().bonusLife};
    bool isPlaced = false;
    for (int attempt = 0; attempt < kPlacementTries && !isPlaced; ++attempt) {
        const int x = dice_.roll(kBoardWidth - candidate.width + 1);
        candidate.cell = Cell::at(x, dice_.roll(kBoardHeight));
        isPlaced = isVacant(candidate.cell) &&
                   isVacant(Cell::number(candidate.cell.index + candidate.width - 1)) &&
                   !(food_ && sharesRowOrColumn(*food_, candidate));
    }
    candidate.picture = dice_.roll(kBonusPictures);
    if (isPlaced)
        bonus_ = candidate;
}

int Game::countdown() const {
    if (!bonus_)
        return 0;
    return rules().bonusClock == BonusClock::Steps ? bonus_->life : (bonus_->life + 999) / 1000;
}

Millis Game::pace() const {
    const int fastest = std::min(rules().fastestStepMs, rules().stepMs);
    const int step = std::max(rules().stepMs - rules().speedUpMs * foodsEaten_, fastest);
    const int reference = rules().levelPace[kDefaultLevel - 1];
    return Millis(std::max((step * rules().levelPace[setup_.level - 1] + reference / 2) / reference, 1));
}

Millis Game::stepTime() const {
    return state_ == State::Blocked ? Millis(std::max<int>(rules().graceMs, 1)) : pace();
}

bool Game::adopt(const Rules& rules, const Maze& maze) {
    Game next = *this;
    next.setup_.rules = rules;
    next.setup_.maze = maze;
    next.position_.board = Board(maze, rules.edges);
    if (!next.position_.isValid() || next.position_.fillsBoard())
        return false;
    next.dice_ = Dice(rules.dice, dice_.state());
    if (bonus_ && (rules != setup_.rules || !next.isVacant(bonus_->cell) ||
                   !next.isVacant(Cell::number(bonus_->cell.index + bonus_->width - 1))))
        next.bonus_.reset();
    if (!food_ || !next.isVacant(*food_))
        next.placeFood();
    *this = next;
    return true;
}

} // namespace brick::snake
