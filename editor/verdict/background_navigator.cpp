#include "editor/verdict/background_navigator.h"

namespace brick::verdict {

std::optional<autopilot::Course> BackgroundNavigator::courseFor(const snake::Game& game) {
    if (answer_.valid()) {
        if (answer_.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
            return std::nullopt;
        if (const auto course = answer_.get(); question_ == game)
            return course;
    }
    if (!navigator_)
        navigator_ = std::make_unique<solver::MazeNavigator>([this] { return isClosing_.load(); });
    question_ = game;
    answer_ = std::async(std::launch::async, [this, game] { return navigator_->courseFor(game); });
    return std::nullopt;
}

} // namespace brick::verdict
