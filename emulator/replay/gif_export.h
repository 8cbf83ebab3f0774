#pragma once

#include "core/pack/pack_view.h"
#include "core/replay/replay.h"
#include "support/result.h"

#include <QImage>

#include <functional>

namespace brick::replay {

struct GifOptions {
    static constexpr int kLargestScale = 12;
    static constexpr int kMostSteps = 50'000;

    /// The first and last step shown, counted from the replay's start. `last` is not before `first`.
    int first = 0;
    int last = 0;
    /// Pixels to a dot.
    int scale = 4;
    Palette palette;
    /// If set, it paints each frame in place of the plain dots, given how long the frame stays. All of its
    /// pictures are RGB32 and of one size.
    std::function<QImage(const Canvas&, const Scene&, Millis)> paint;
};

/// A looping GIF with a frame for each step, at the game's own pace. `proceed` hears how many frames are
/// done, and cancels by answering false.
Result<QByteArray> toGif(const Replay& replay, const PackView& pack, const GifOptions& options,
                         const std::function<bool(int)>& proceed = {});

} // namespace brick::replay
