#pragma once

#include "editor/verdict/course_search.h"

#include <atomic>
#include <future>

namespace brick::verdict {

/// Answers at once, however long that takes. It keeps the route of the last maze that it was asked about.
class MazeNavigator final : public autopilot::Navigator {
public:
    explicit MazeNavigator(std::function<bool()> isCancelled = {}) : isCancelled_(std::move(isCancelled)) {}

    std::optional<Course> courseFor(const snake::Game& game) override;

private:
    std::function<bool()> isCancelled_;
    std::optional<std::pair<Maze, Rules>> subject_;
    /// None if the subject has no route that the snake can get on to.
    std::optional<CourseSearch> courses_;
};

/// The same on a thread of its own, for the phone in the window. It costs nothing until it is asked.
class BackgroundNavigator final : public autopilot::Navigator {
public:
    ~BackgroundNavigator() { isClosing_ = true; }

    std::optional<Course> courseFor(const snake::Game& game) override;

private:
    std::atomic<bool> isClosing_ = false;
    std::unique_ptr<MazeNavigator> navigator_;
    std::optional<snake::Game> question_;
    /// Last, since its destructor waits for the thread that uses the rest.
    std::future<std::optional<Course>> answer_;
};

} // namespace brick::verdict
