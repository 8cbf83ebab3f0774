#pragma once

#include "core/engine/bytes.h"

#include <array>
#include <cstdint>
#include <span>

namespace brick::storage {

/// NOR flash: erasing sets every bit of a block, and programming can only clear bits. The power may fail in
/// the middle of either.
class Flash {
public:
    static constexpr std::uint32_t kSize = 2 * 1024 * 1024;
    static constexpr std::uint32_t kBlockSize = 64 * 1024;
    static constexpr std::uint32_t kSectorSize = 4 * 1024;
    static constexpr std::uint32_t kPageSize = 256;
    static constexpr std::uint8_t kErased = 0xff;
    /// Where the processor sees it.
    static constexpr std::uint32_t kAddress = 0x10000000;

    virtual ByteSpan bytes() const = 0;
    virtual void eraseBlock(std::uint32_t offset) = 0;
    /// Whole pages, which must not themselves lie in flash.
    virtual void program(std::uint32_t offset, ByteSpan pages) = 0;

protected:
    ~Flash() = default;
};

/// Whole blocks.
struct Area {
    std::uint32_t offset = 0;
    std::uint32_t size = 0;

    constexpr std::uint32_t end() const { return offset + size; }

    friend constexpr bool operator==(Area, Area) = default;
};

/// Boards in the field rely on this map, and firmware/CMakeLists.txt links to it.
namespace map {

inline constexpr Area kLoader{0x000000, 0x10000};
inline constexpr Area kApplication{0x010000, 0x40000};
inline constexpr Area kStaging{0x050000, 0x40000};
inline constexpr Area kBuiltinPack{0x090000, 0x20000};
// At the far end, where other firmware is least likely to reach.
inline constexpr std::array<Area, 2> kWirings{{{0x140000, 0x10000}, {0x150000, 0x10000}}};
inline constexpr std::array<Area, 2> kPacks{{{0x160000, 0x40000}, {0x1a0000, 0x40000}}};
inline constexpr std::array<Area, 2> kRecords{{{0x1e0000, 0x10000}, {0x1f0000, 0x10000}}};

} // namespace map
} // namespace brick::storage
