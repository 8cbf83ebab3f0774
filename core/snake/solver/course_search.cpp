#include "core/snake/solver/course_search.h"

#include <deque>
#include <string>
#include <unordered_set>

namespace brick::solver {
namespace {

/// The most that one call may try. Unlike a time limit, it gives the same answers on every machine.
constexpr int kMostPositions = 30000;
constexpr std::size_t kMostMeals = 6;
constexpr int kGuessesForABody = 200;
constexpr int kLongestRunOfMeals = 12;

std::string keyOf(const Position& position) {
    std::string key{char(position.growth), char(position.body.facing())};
    position.body.forEach([&](const snake::Body::Segment& segment) { key += char(segment.cell.index); });
    return key;
}

/// How many meals in a row a proof can cover: it must end before a bonus that grows the snake can appear.
int mealsToProveFor(const snake::Game& game) {
    const Rules& rules = game.rules();
    if (rules.bonusTrigger == BonusTrigger::Never || rules.bonusGrowth == 0)
        return kLongestRunOfMeals - game.foodsEaten();
    const int meals = rules.bonusTrigger == BonusTrigger::Count ? rules.bonusFoods - 1 : 0;
    return std::min(meals, kLongestRunOfMeals) - game.foodsEaten();
}

/// Keeps to `route` until all of the body lies on it. None if the body or the food is in the way.
std::optional<Course> courseAlong(const Path& route, Position position, Path approach,
                                  std::optional<Cell> food) {
    const snake::Body& body = position.body;
    std::array<Cell, kCellCount> next;
    for (int place = 0; place < route.size(); ++place)
        next[route[place].index] = route[(place + 1) % route.size()];
    int onRoute = 1;
    for (Cell cell = body.tail(); cell != body.head(); cell = body.after(cell))
        onRoute = next[cell.index] == body.after(cell) ? onRoute + 1 : 1;

    for (;; ++onRoute) {
        const Direction direction = autopilot::directionBetween(body.head(), next[body.head().index]);
        if (body.length() < route.size() && !position.canTurnTo(direction))
            return std::nullopt;
        if (onRoute >= body.length())
            return Course{approach, route};
        if (food == body.head() || approach.isFull())
            return std::nullopt;
        position.move(direction);
        approach.append(body.head());
    }
}

std::optional<Links> linksOfBody(const Position& position) {
    Links links(position.board);
    bool isPossible = links.propagate();
    position.body.forEach([&](const snake::Body::Segment& segment) {
        isPossible = isPossible &&
                     (segment.cell == position.body.head() || links.require({segment.cell, segment.out}));
    });
    return isPossible ? std::optional(links) : std::nullopt;
}

} // namespace

std::optional<Course> CourseSearch::joinRoute(const Walk& walk, std::optional<Cell> food, bool& isComplete,
                                              const Budget& budget) {
    if (const auto links = linksOfBody(walk.position)) {
        const Loop loop = search_.run(*links, budget, kGuessesForABody);
        isComplete = isComplete && loop != Loop::Unknown;
        if (loop == Loop::Found)
            for (const Path& route : {search_.route(), search_.route().reversed()})
                if (auto course = courseAlong(route, walk.position, walk.cells, food))
                    return course;
    }
    for (const Path& route : routes_)
        if (auto course = courseAlong(route, walk.position, walk.cells, food))
            return course;
    return std::nullopt;
}

CourseSearch::Exploration CourseSearch::explore(const Position& start, std::optional<Cell> food,
                                                const Budget& budget) {
    search_ = {};
    Exploration exploration;
    std::deque<Walk> waiting{{start, {}}};
    std::unordered_set<std::string> seen;
    for (; !waiting.empty(); waiting.pop_front()) {
        const Walk& walk = waiting.front();
        if (--positionsLeft_ < 0 || walk.cells.isFull() || budget.isSpent()) {
            exploration.isComplete = false;
            break;
        }
        exploration.course = joinRoute(walk, food, exploration.isComplete, budget);
        if (exploration.course)
            break;
        if (food == walk.position.body.head()) {
            if (exploration.meals.size() < kMostMeals)
                ++exploration.meals.emplace_back(walk).position.growth;
            continue;
        }
        for (const Direction direction : kDirections) {
            if (!walk.position.canTurnTo(direction))
                continue;
            Walk longer = walk;
            longer.position.move(direction);
            longer.cells.append(longer.position.body.head());
            if (seen.insert(keyOf(longer.position)).second)
                waiting.push_back(longer);
        }
    }
    return exploration;
}

std::optional<Course> CourseSearch::provenCourse(const Exploration& exploration, int meals,
                                                 const Budget& budget) {
    if (exploration.course || meals <= 0)
        return exploration.course;
    for (const Walk& meal : exploration.meals)
        if (isClearForAnyFood(meal.position, meals - 1, budget))
            return Course{meal.cells, {}};
    return std::nullopt;
}

// One course serves for every food that is off its approach, so only those on it need another.
bool CourseSearch::isClearForAnyFood(const Position& position, int meals, const Budget& budget) {
    const auto course = explore(position, std::nullopt, budget).course;
    return course && std::ranges::all_of(course->approach, [&](Cell food) {
               return position.body.covers(food) ||
                      provenCourse(explore(position, food, budget), meals, budget);
           });
}

StartSafety CourseSearch::judgeStart(const snake::Game& game, const Budget& budget) {
    positionsLeft_ = kMostPositions;
    const Position position = game.position();
    const Exploration exploration = explore(position, std::nullopt, budget);
    if (!exploration.course)
        return exploration.isComplete ? StartSafety::Cramped : StartSafety::Risky;
    return isClearForAnyFood(position, mealsToProveFor(game), budget) ? StartSafety::Clear
                                                                      : StartSafety::Risky;
}

std::optional<Course> CourseSearch::courseWithoutFood(const snake::Game& game, const Budget& budget) {
    positionsLeft_ = kMostPositions;
    return explore(game.position(), std::nullopt, budget).course;
}

Course CourseSearch::courseFor(const snake::Game& game, const Budget& budget) {
    positionsLeft_ = kMostPositions;
    const Exploration exploration = explore(game.position(), game.food(), budget);
    if (const auto course = provenCourse(exploration, mealsToProveFor(game), budget))
        return *course;
    positionsLeft_ = kMostPositions;
    for (const Walk& meal : exploration.meals)
        if (explore(meal.position, std::nullopt, budget).course)
            return {meal.cells};
    // It only gets harder as the snake grows.
    return {.isHopeless = game.foodsEaten() >= kLongestRunOfMeals};
}

} // namespace brick::solver
