#pragma once

#include "core/engine/bytes.h"

#include <cstdint>
#include <string_view>

namespace brick {

/// The CRC-32 of zlib and PNG. Pass the last result as `previous` to go on from it.
std::uint32_t crc32(ByteSpan bytes, std::uint32_t previous = 0);

inline std::uint32_t crc32(std::string_view text, std::uint32_t previous = 0) {
    return crc32({reinterpret_cast<const std::uint8_t*>(text.data()), text.size()}, previous);
}

} // namespace brick
