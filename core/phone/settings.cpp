#include "core/phone/settings.h"

#include "core/engine/crc32.h"

namespace brick {

AssetChoice AssetChoice::of(const PackView& pack, AssetKind kind, int index) {
    return {crc32(pack.nameOf(kind, index)), std::uint16_t(index)};
}

std::optional<int> AssetChoice::indexIn(const PackView& pack, AssetKind kind) const {
    const auto matches = [&](int candidate) { return crc32(pack.nameOf(kind, candidate)) == nameHash; };
    if (*this == AssetChoice())
        return std::nullopt;
    if (index < pack.count(kind) && matches(index))
        return index;
    for (int candidate = 0; candidate < pack.count(kind); ++candidate)
        if (matches(candidate))
            return candidate;
    return std::nullopt;
}

} // namespace brick
