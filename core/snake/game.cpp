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
      turns_(setup.steering, setup.maze.heading), dice_(setup.rules.dice, setup.seed),
      hasPlacedFood_(!position_.placedFood.isEmpty()),
      hasExit_(board().hasTiles() && !setup.maze.tiles.cellsOf(Tile::Exit).isEmpty()) {
    position_.countsMoves = setup.countsMoves();
    placeFood();
    position_.isExitOpen = opensExit();
    if (hasWon())
        state_ = State::Won;
}

void Game::step() {
    if (isOver())
        return;
    ++steps_;
    meal_ = Meal::None;
    hasExitJustOpened_ = hasJustTakenKey_ = false;
    const Direction direction = turns_.take();
    const auto ahead = position_.cellAhead(direction);
    if (!ahead) {
        state_ = state_ == State::Playing && rules().graceMs > 0 ? State::Blocked : State::Dead;
        return;
    }
    state_ = State::Playing;
    hasJustTakenKey_ = position_.keys.contains(*ahead);
    position_.move(direction);
    if (bonus_)
        eatOrAgeBonus();
    if (food_ == ahead || position_.placedFood.contains(*ahead))
        eatFood();
    else if (!food_)
        placeFood(); // The bonus had the last free cells.
    if (!position_.patrols.all().empty() && moves() % 2 == 0)
        movePatrollers();
    if (!position_.isExitOpen && opensExit())
        position_.isExitOpen = hasExitJustOpened_ = true;
    if (hasWon())
        state_ = State::Won;
    else if (setup_.goal.stepLimit > 0 && moves() >= setup_.goal.stepLimit)
        state_ = State::Dead;
}

void Game::movePatrollers() {
    CellSet empty = position_.emptyFloor();
    if (food_)
        empty.erase(*food_);
    for (int offset = 0; bonus_ && offset < bonus_->width; ++offset)
        empty.erase(Cell::number(bonus_->cell.index + offset));
    position_.patrols.step(empty);
}

int Game::leftOfGoal() const {
    const std::array<int, 5> reached{setup_.goal.target, foodsEaten_, body().length(), score_, moves()};
    return std::max(setup_.goal.target - reached[int(setup_.goal.kind)], 0);
}

bool Game::opensExit() const {
    if (!hasExit_)
        return false;
    if (setup_.goal.kind == Goal::Kind::Maze)
        return position_.placedFood.isEmpty();
    return leftOfGoal() == 0 || (hasPlacedFood_ && position_.placedFood.isEmpty());
}

bool Game::hasWon() const {
    if (hasExit_)
        return board().tileAt(body().head()) == Tile::Exit;
    if (setup_.goal.kind != Goal::Kind::Maze && leftOfGoal() == 0)
        return true;
    return hasPlacedFood_ ? position_.placedFood.isEmpty() : position_.fillsBoard();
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
    position_.placedFood.erase(body().head());
    placeFood();
    if (!bonus_ && hasRandomFood())
        considerBonus();
}

void Game::placeFood() {
    food_.reset();
    if (hasPlacedFood_)
        return;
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
    if (maze.hasTiles() || board().hasTiles())
        return false;
    Game next = *this;
    next.setup_.rules = rules;
    next.setup_.maze = maze;
    next.position_.board = Board(maze, rules.edges);
    next.position_.shutterMoves = rules.shutterMoves;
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
