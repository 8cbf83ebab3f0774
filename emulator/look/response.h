#pragma once

#include "core/engine/canvas.h"

#include <vector>

namespace brick::emulator {

/// How the liquid crystal follows the frames that it is sent.
class Response {
public:
    static constexpr int kDots = Canvas::kWidth * Canvas::kHeight;

    /// The real panel's time constants, in milliseconds.
    static constexpr float kDarkening = 60;
    static constexpr float kClearing = 125;
    /// A dot this near to its end is put there, so that drawing stops.
    static constexpr float kSnap = 1.0F / 32;

    void setTarget(const Canvas& frame);

    /// Moves exponentially. `slowness` is 1 for the real panel, and 0 for one with no lag.
    void advance(float milliseconds, float slowness);
    /// Moves every dot by `share` of the whole way.
    void advanceEvenly(float share);

    /// From 0, clear, to 1, dark. Dots are in reading order.
    float level(int dot) const { return levels_[dot]; }
    bool isTarget(int dot) const { return target_.isInk({dot % Canvas::kWidth, dot / Canvas::kWidth}); }
    /// The dots that have not arrived.
    const std::vector<int>& moving() const { return moving_; }

private:
    template <class Shorten>
    void move(Shorten shorten);

    Canvas target_;
    std::array<float, kDots> levels_{};
    std::vector<int> moving_;
};

} // namespace brick::emulator
