#include "core/snake/steering.h"

namespace brick::snake {

std::optional<Direction> directionFor(Key key, Direction heading) {
    using enum Direction;
    const auto unlessReversed = [heading](Direction wish) {
        return wish == opposite(heading) ? std::nullopt : std::optional(wish);
    };
    const auto towardsCorner = [heading](Direction across, Direction along) {
        return isHorizontal(heading) ? along : across;
    };
    switch (key) {
    case Key::Two:
        return unlessReversed(Up);
    case Key::Four:
        return unlessReversed(Left);
    case Key::Six:
        return unlessReversed(Right);
    case Key::Eight:
        return unlessReversed(Down);
    case Key::One:
        return towardsCorner(Left, Up);
    case Key::Three:
        return towardsCorner(Right, Up);
    case Key::Seven:
        return towardsCorner(Left, Down);
    case Key::Nine:
        return towardsCorner(Right, Down);
    case Key::Hash:
    case Key::Down:
        return clockwise(heading);
    case Key::Star:
    case Key::Up:
        return anticlockwise(heading);
    default:
        return std::nullopt;
    }
}

void TurnQueue::press(Key key) {
    if (steering_ == Steering::Original) {
        if (const auto wish = directionFor(key, heading_)) {
            queue_[0] = *wish;
            waiting_ = 1;
        }
        return;
    }
    const Direction last = waiting_ > 0 ? queue_[waiting_ - 1] : heading_;
    const auto wish = directionFor(key, last);
    if (wish && *wish != last && waiting_ < queue_.size())
        push(*wish);
}

} // namespace brick::snake
