#pragma once

#include "core/engine/keys.h"
#include "core/pack/grid.h"

#include <span>

namespace brick::snake {

enum class Steering : std::uint8_t {
    /// Up to two turns wait, and each key is judged against the last of them.
    Queued,
    /// The phone's: one wish, judged against the last step or blocked try. The last valid key wins.
    Original
};

/// The direction that `key` asks of a snake heading `heading`; none for a reversal or another key.
std::optional<Direction> directionFor(Key key, Direction heading);

/// Holds the turns that have been asked for and not yet taken.
class TurnQueue {
public:
    constexpr TurnQueue(Steering steering, Direction heading) : steering_(steering), heading_(heading) {}

    void press(Key key);
    /// Sets the next step's direction outright, for players that are programs.
    constexpr void point(Direction direction) {
        heading_ = direction;
        waiting_ = 0;
    }

    /// Takes the direction for a step.
    constexpr Direction take() {
        if (waiting_ > 0) {
            heading_ = queue_[0];
            queue_[0] = queue_[1];
            --waiting_;
        }
        return heading_;
    }

    /// The queue must have room.
    constexpr void push(Direction turn) { queue_[waiting_++] = turn; }
    constexpr std::span<const Direction> waiting() const { return std::span(queue_).first(waiting_); }

    /// The direction of the last step or blocked try.
    constexpr Direction heading() const { return heading_; }

    friend constexpr bool operator==(const TurnQueue& a, const TurnQueue& b) {
        return a.steering_ == b.steering_ && a.heading_ == b.heading_ &&
               std::ranges::equal(a.waiting(), b.waiting());
    }

private:
    Steering steering_;
    Direction heading_;
    std::array<Direction, 2> queue_{};
    std::uint8_t waiting_ = 0;
};

} // namespace brick::snake
