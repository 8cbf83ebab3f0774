#pragma once

#include "core/pack/pack_view.h"
#include "cube/logic/settings.h"

namespace brick::cube {

/// The pack's cube at `index`, with its personality. A pack without a cube has the default one.
Settings settingsOf(const PackView& pack, int index = 0);

inline bool operator==(const Settings& a, const Settings& b) {
    using Bytes = std::array<char, sizeof(Settings)>;
    return std::bit_cast<Bytes>(a) == std::bit_cast<Bytes>(b);
}

} // namespace brick::cube
