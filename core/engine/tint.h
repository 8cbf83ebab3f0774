#pragma once

#include "core/engine/palette.h"
#include "core/engine/scene.h"

namespace brick {

/// The colour of ink in a cell that holds `mark`.
Colour inkOf(const Palette& palette, Scene::Mark mark);

/// The colour of ink at a dot of the screen.
Colour inkAt(const Palette& palette, const Scene& scene, Point dot);

} // namespace brick
