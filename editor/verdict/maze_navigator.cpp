#include "editor/verdict/maze_navigator.h"

#include "editor/verdict/verdict.h"

namespace brick::verdict {

std::optional<Course> MazeNavigator::courseFor(const snake::Game& game) {
    if (const std::pair subject{game.setup().maze, game.rules()}; subject != subject_) {
        subject_ = subject;
        courses_.reset();
        // The same route as the verdict's proof began from, so that the courses are those that it proved.
        const Budget budget(kVerdictTime, isCancelled_);
        if (RouteSearch search; search.run(Links(game.arena(), game.rules().edges), budget) == Loop::Found)
            if (!courses_.emplace(search.route()).plainCourse(game, budget))
                courses_.reset();
    }
    return courses_ ? courses_->courseFor(game, Budget(kVerdictTime, isCancelled_))
                    : Course{.isHopeless = true};
}

std::optional<Course> BackgroundNavigator::courseFor(const snake::Game& game) {
    if (answer_.valid()) {
        if (answer_.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
            return std::nullopt;
        if (const auto course = answer_.get(); question_ == game)
            return course;
    }
    if (!navigator_)
        navigator_ = std::make_unique<MazeNavigator>([this] { return isClosing_.load(); });
    question_ = game;
    answer_ = std::async(std::launch::async, [this, game] { return navigator_->courseFor(game); });
    return std::nullopt;
}

} // namespace brick::verdict
