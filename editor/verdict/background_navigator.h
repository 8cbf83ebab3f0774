#pragma once

#include "core/snake/solver/maze_navigator.h"

#include <atomic>
#include <future>

namespace brick::verdict {

/// A MazeNavigator on a thread of its own, for the phone in the window. It costs nothing until it is asked.
class BackgroundNavigator final : public autopilot::Navigator {
public:
    ~BackgroundNavigator() { isClosing_ = true; }

    std::optional<autopilot::Course> courseFor(const snake::Game& game) override;

private:
    std::atomic<bool> isClosing_ = false;
    std::unique_ptr<solver::MazeNavigator> navigator_;
    std::optional<snake::Game> question_;
    /// Last, since its destructor waits for the thread that uses the rest.
    std::future<std::optional<autopilot::Course>> answer_;
};

} // namespace brick::verdict
