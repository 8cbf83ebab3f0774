#include "core/engine/crc32.h"

#include <array>

namespace brick {
namespace {

constexpr auto kCrcTable = [] {
    std::array<std::uint32_t, 256> table{};
    for (std::uint32_t byte = 0; byte < table.size(); ++byte) {
        table[byte] = byte;
        for (int bit = 0; bit < 8; ++bit)
            table[byte] = table[byte] >> 1 ^ ((table[byte] & 1) != 0 ? 0xedb88320 : 0);
    }
    return table;
}();

} // namespace

std::uint32_t crc32(ByteSpan bytes, std::uint32_t previous) {
    std::uint32_t crc = ~previous;
    for (const std::uint8_t byte : bytes)
        crc = crc >> 8 ^ kCrcTable[(crc ^ byte) & 0xff];
    return ~crc;
}

} // namespace brick
