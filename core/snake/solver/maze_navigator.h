#pragma once

#include "core/snake/solver/course_search.h"

namespace brick::solver {

/// Searches on the caller's thread, so it always answers. It keeps the route of the last maze that it was
/// asked about.
class MazeNavigator final : public autopilot::Navigator {
public:
    explicit MazeNavigator(std::function<bool()> isCancelled = {}) : isCancelled_(std::move(isCancelled)) {}

    std::optional<Course> courseFor(const snake::Game& game) override;

private:
    std::function<bool()> isCancelled_;
    std::optional<std::pair<Maze, Rules>> searched_;
    /// None if that maze has no route that the snake can get on to.
    std::optional<CourseSearch> courses_;
};

} // namespace brick::solver
