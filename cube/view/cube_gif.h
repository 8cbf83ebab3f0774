#pragma once

#include "cube/logic/show.h"
#include "cube/view/camera.h"
#include "support/result.h"

#include <functional>

namespace brick::cube {

/// Twelve seconds.
inline constexpr int kGifFrames = 300;

/// A looping GIF of what `show` does next. `proceed` hears how many frames are done, and cancels by answering
/// false.
Result<QByteArray> toGif(Show show, const Camera& camera, const std::function<bool(int)>& proceed,
                         int frames = kGifFrames);

} // namespace brick::cube
