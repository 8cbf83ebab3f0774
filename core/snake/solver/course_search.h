#pragma once

#include "core/snake/autopilot/navigator.h"
#include "core/snake/game.h"
#include "core/snake/solver/route_search.h"

#include <vector>

namespace brick::solver {

using autopilot::Course;
using snake::Position;

/// Whether the starting snake can get on to a route.
enum class StartSafety {
    /// It can, wherever food turns up.
    Clear,
    /// Its first step is into a wall or a deadly edge.
    Blocked,
    /// It cannot, even with no food in its way.
    Cramped,
    /// Neither was proven: most often it can unless meals come in a row.
    Risky
};

/// Finds ways for a snake to come to lie unbroken along a route, in one maze that has a route.
class CourseSearch {
public:
    /// `route` is any one of the maze's.
    explicit CourseSearch(const Path& route) : routes_{route, route.reversed()} {}

    /// The shortest course, if no food gets in the way.
    std::optional<Course> courseWithoutFood(const snake::Game& game, const Budget& budget);

    /// Tries each place for the first food, and for the next where a meal cannot be avoided.
    StartSafety judgeStart(const snake::Game& game, const Budget& budget);

    /// The course for a game in play. It repeats the moves of a proof that judgeStart() has made.
    Course courseFor(const snake::Game& game, const Budget& budget);

private:
    /// A position, and the cells entered on the way to it.
    struct Walk {
        Position position;
        Path cells;
    };

    struct Exploration {
        std::optional<Course> course;
        /// Walks that end by eating the food.
        std::vector<Walk> meals;
        /// No walk was left untried.
        bool isComplete = true;
    };

    Exploration explore(const Position& start, std::optional<Cell> food, const Budget& budget);
    /// A course that gets on to a route at the end of `walk`. Clears `isComplete` if the search gave up.
    std::optional<Course> joinRoute(const Walk& walk, std::optional<Cell> food, bool& isComplete,
                                    const Budget& budget);
    bool isClearForAnyFood(const Position& position, int meals, const Budget& budget);
    std::optional<Course> provenCourse(const Exploration& exploration, int meals, const Budget& budget);

    /// Both ways round.
    std::array<Path, 2> routes_;
    RouteSearch search_;
    int positionsLeft_ = 0;
};

} // namespace brick::solver
