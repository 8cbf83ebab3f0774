#pragma once

#include "core/snake/solver/maze_navigator.h"

#include <QFuture>

#include <atomic>

namespace brick::verdict {

/// A MazeNavigator that searches off the GUI thread, for the phone in the window.
class BackgroundNavigator final : public autopilot::Navigator {
public:
    ~BackgroundNavigator();

    std::optional<autopilot::Course> courseFor(const snake::Game& game) override;

private:
    std::atomic<bool> isClosing_ = false;
    solver::MazeNavigator navigator_{[this] { return isClosing_.load(); }};
    /// The game that `answer_` is for.
    std::optional<snake::Game> question_;
    QFuture<std::optional<autopilot::Course>> answer_;
};

} // namespace brick::verdict
