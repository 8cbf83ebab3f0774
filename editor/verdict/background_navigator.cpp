#include "editor/verdict/background_navigator.h"

#include "support/background_job.h"

namespace brick::verdict {

BackgroundNavigator::~BackgroundNavigator() {
    isClosing_ = true;
    answer_.waitForFinished();
}

std::optional<autopilot::Course> BackgroundNavigator::courseFor(const snake::Game& game) {
    if (!answer_.isFinished())
        return std::nullopt;
    if (question_ == game)
        return answer_.result();
    question_ = game;
    answer_ = QtConcurrent::run(backgroundPool(), [this, game] { return navigator_.courseFor(game); });
    return std::nullopt;
}

} // namespace brick::verdict
