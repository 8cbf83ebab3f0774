#pragma once

#include "core/pack/pack_view.h"

namespace brick {

/// The image of resources/builtin.brick, compiled at build time.
ByteSpan builtinImage();

/// Opening checks the whole image, so keep the result.
inline PackView openBuiltinPack() {
    return *PackView::open(builtinImage());
}

} // namespace brick
