#include "core/snake/solver/maze_navigator.h"

#include "core/snake/solver/verdict.h"

namespace brick::solver {

std::optional<Course> MazeNavigator::courseFor(const snake::Game& game) {
    if (const std::pair asked{game.setup().maze, game.rules()}; asked != searched_) {
        searched_ = asked;
        courses_.reset();
        // The same route as the verdict's proof began from, so that the courses are those that it proved.
        const Budget budget(kVerdictTime, isCancelled_);
        if (RouteSearch search; search.run(Links(game.board()), budget) == Loop::Found)
            if (!courses_.emplace(search.route()).courseWithoutFood(game, budget))
                courses_.reset();
    }
    return courses_ ? courses_->courseFor(game, Budget(kVerdictTime, isCancelled_))
                    : Course{.isHopeless = true};
}

} // namespace brick::solver
