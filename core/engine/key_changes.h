#pragma once

#include "core/engine/keys.h"

namespace brick {

/// Calls `visit(key, isDown)` for each key that is not as it was `before`.
template <class Visit>
void forEachChange(KeySet before, KeySet now, Visit visit) {
    for (int index = 0; index < kKeyCount; ++index)
        if (const Key key{std::uint8_t(index)}; now.contains(key) != before.contains(key))
            visit(key, now.contains(key));
}

} // namespace brick
