#include "core/snake/solver/errands.h"

namespace brick::solver {
namespace {

constexpr int kFar = Distances::kFar;

CellSet commonCells(const CellSet& a, const CellSet& b) {
    return a - (a - b);
}

} // namespace

Errands::Errands(const snake::Game& start)
    : start_(start), shut_(start, Distances::Doors::Shut), open_(start, Distances::Doors::Open),
      exits_(start.setup().maze.tiles.cellsOf(Tile::Exit)) {
    const snake::Position& position = start.position();
    if (start.setup().goal.kind == Goal::Kind::Maze || isGoalTooHigh())
        required_ = position.placedFood;
    if (!outOfReach(shut_, required_).isEmpty() || (start.hasExit() && outOfReach(shut_, exits_) == exits_))
        required_ = required_ | position.keys;
}

std::uint64_t Errands::hashOf(const CellSet& cells) {
    std::uint64_t hash = 0;
    for (const std::uint32_t word : cells.words)
        hash = std::rotl((hash ^ word) * 0x9e3779b97f4a7c15U, 29);
    return hash;
}

const Distances& Errands::distancesFor(const snake::Game& game) const {
    return game.position().keys.isEmpty() ? open_ : shut_;
}

int Errands::nearest(const Distances& distances, const snake::Game& game, const CellSet& cells) {
    int fewest = kFar;
    cells.forEach([&](Cell cell) {
        fewest = std::min(fewest, distances.between(game.body().head(), game.body().facing(), cell));
    });
    return fewest;
}

CellSet Errands::outOfReach(const Distances& distances, const CellSet& cells) const {
    CellSet far;
    cells.forEach([&](Cell cell) {
        if (distances.between(start_.body().head(), start_.body().facing(), cell) == kFar)
            far.insert(cell);
    });
    return far;
}

bool Errands::isGoalTooHigh() const {
    const Goal goal = start_.setup().goal;
    const Rules& rules = start_.rules();
    if (goal.kind == Goal::Kind::Survive)
        return goal.stepLimit > 0 && goal.target > goal.stepLimit;
    if (start_.hasRandomFood())
        return start_.hasExit() && goal.kind == Goal::Kind::Length && goal.target > start_.board().size();
    const CellSet& food = start_.position().placedFood;
    const int meals = (food - outOfReach(open_, food)).size();
    const int points = rules.foodPoints + rules.foodPointsPerLevel * start_.setup().level;
    return (goal.kind == Goal::Kind::Eat && goal.target > meals) ||
           (goal.kind == Goal::Kind::Length && goal.target > rules.startLength + meals) ||
           (goal.kind == Goal::Kind::Score && goal.target > meals * points);
}

Obstruction Errands::findWhatIsOutOfReach() const {
    const CellSet& keys = start_.position().keys;
    const CellSet lostFood = outOfReach(open_, required_ - keys);
    const bool lacksExit = start_.hasExit() && outOfReach(open_, exits_) == exits_;
    const CellSet lostKeys = outOfReach(shut_, commonCells(required_, keys));
    if (!lostKeys.isEmpty()) {
        // The board keeps its doors shut if a key is lost, so ask one that has none.
        Maze doorless = start_.setup().maze;
        doorless.tiles.cellsOf(Tile::Door).forEach([&](Cell door) { doorless.put(door, Tile::Floor); });
        const CellSet reached = Board(doorless, start_.rules().edges).cells();
        const CellSet lockedIn = commonCells(lostKeys, reached) - start_.board().cells();
        if ((lostFood - reached).isEmpty() && (!lacksExit || exits_ - reached != exits_))
            return lockedIn.isEmpty() ? Obstruction{Cause::KeyOutOfReach, lostKeys}
                                      : Obstruction{Cause::KeyBehindDoor, lockedIn};
    }
    if (!lostFood.isEmpty())
        return {Cause::FoodOutOfReach, lostFood};
    return lacksExit ? Obstruction{Cause::ExitOutOfReach, exits_} : Obstruction{};
}

// Everything required must lead on to an exit, and of any two, one must lead to the other.
CellSet Errands::findTraps() const {
    CellSet traps;
    required_.forEach([&](Cell item) {
        bool reachesExit = exits_.isEmpty();
        exits_.forEach([&](Cell exit) { reachesExit = reachesExit || open_.between(item, exit) < kFar; });
        bool isApart = false;
        required_.forEach([&](Cell other) {
            isApart = isApart || (exits_.isEmpty() && open_.between(item, other) == kFar &&
                                  open_.between(other, item) == kFar);
        });
        if (!reachesExit || isApart)
            traps.insert(item);
    });
    return traps;
}

Obstruction Errands::findObstruction() const {
    if (const Obstruction found = findWhatIsOutOfReach(); found.cause != Cause::None)
        return found;
    if (const CellSet traps = findTraps(); !traps.isEmpty())
        return {Cause::NoWayOn, traps};
    // With placed food, the last meal serves in place of the goal. So does a full board, with no exit.
    const bool mayFill =
        !start_.hasExit() && start_.setup().goal.stepLimit + start_.body().length() >= start_.board().size();
    if (start_.hasRandomFood() && isGoalTooHigh() && !mayFill)
        return {Cause::GoalTooHigh, exits_};
    if (const int limit = start_.setup().goal.stepLimit; limit > 0) {
        CellSet far = nearest(open_, start_, exits_) > limit ? exits_ : CellSet();
        required_.forEach([&](Cell item) {
            if (open_.between(start_.body().head(), start_.body().facing(), item) > limit)
                far.insert(item);
        });
        if (!far.isEmpty())
            return {Cause::TooFewSteps, far};
    }
    return {};
}

CellSet Errands::leftFor(const snake::Game& game) const {
    const CellSet left = commonCells(required_, game.position().placedFood | game.position().keys);
    return left.isEmpty() ? exits_ : left;
}

std::optional<int> Errands::estimate(const snake::Game& game, Taste taste) const {
    const snake::Position& position = game.position();
    const Goal goal = game.setup().goal;
    const CellSet required = commonCells(required_, position.placedFood | position.keys);

    // Each thing that is required must be in reach, and in time.
    int furthest = game.hasExit() ? nearest(open_, game, exits_) : 0;
    required.forEach([&](Cell item) {
        const Distances& distances = position.keys.contains(item) ? shut_ : open_;
        furthest = std::max(furthest, distances.between(game.body().head(), game.body().facing(), item));
    });
    if (furthest == kFar || (goal.stepLimit > 0 && game.moves() + furthest > goal.stepLimit))
        return std::nullopt;

    const CellSet tour = taste.fetchesKeys ? required | position.keys : required;
    CellSet wanted = tour;
    int items = tour.size();
    if (!position.isExitOpen && goal.kind != Goal::Kind::Survive) {
        wanted = wanted | position.placedFood;
        if (const auto food = game.food())
            wanted.insert(*food);
        // Where any food will do, a meal must outweigh the way to the next.
        constexpr int kMealItems = 8;
        constexpr int kMostMeals = 2 * kCellCount;
        if (commonCells(required, position.placedFood).isEmpty())
            items += kMealItems * (kMostMeals - game.foodsEaten());
    }
    const int toNext = nearest(distancesFor(game), game, wanted.isEmpty() ? exits_ : wanted);
    return std::min(toNext, kCellCount) + treeLength(tour) + taste.perItem * items;
}

int Errands::treeLength(const CellSet& cells) const {
    const auto [known, isNew] = treeLengths_.try_emplace(hashOf(cells), 0);
    if (!isNew || cells.isEmpty())
        return known->second;
    // Prim's method. Each cell that is not yet joined has its gap to the tree.
    std::vector<std::pair<int, Cell>> gaps;
    cells.forEach([&](Cell cell) {
        int gap = exits_.isEmpty() && gaps.empty() ? 0 : kCellCount;
        exits_.forEach([&](Cell exit) { gap = std::min(gap, open_.between(cell, exit)); });
        gaps.emplace_back(gap, cell);
    });
    while (!gaps.empty()) {
        std::iter_swap(std::ranges::min_element(gaps, {}, &std::pair<int, Cell>::first), gaps.end() - 1);
        const auto [length, joined] = gaps.back();
        gaps.pop_back();
        known->second += length;
        for (auto& [gap, cell] : gaps)
            gap = std::min({gap, open_.between(cell, joined), open_.between(joined, cell)});
    }
    return known->second;
}

} // namespace brick::solver
