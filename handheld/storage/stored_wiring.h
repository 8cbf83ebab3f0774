#pragma once

// A board's wiring is in one of two places. The application ends in the wiring that it was flashed with, so
// that even its first start drives the right pins. A wiring that is set later has a pair of slots.

#include "handheld/storage/slot.h"
#include "handheld/wiring/wiring.h"

namespace brick::storage {

/// The last bytes of an application.
struct Trailer {
    static constexpr std::uint32_t kMagic = 0x52574b42; // "BKWR"
    /// The magic, three numbers, and the wiring with room to grow.
    static constexpr std::size_t kSize = 64;

    /// The CRC-32 of the application up to here, which is the same for every wiring.
    std::uint32_t programChecksum = 0;
    /// See builtin_pack.h.
    std::uint32_t compressedPackSize = 0;
    std::uint32_t packChecksum = 0;
    std::optional<handheld::Wiring> wiring;

    /// None for an application from before wiring was a setting.
    static std::optional<Trailer> of(ByteSpan application);
    std::array<std::uint8_t, kSize> bytes() const;
};

/// The trailer of the installed application.
std::optional<Trailer> trailerIn(ByteSpan flash);
/// None if the flash holds no wiring that this firmware can read. No pin may then be driven.
std::optional<handheld::Wiring> wiringIn(ByteSpan flash);
/// False if the flash did not take it, and then the earlier one stays.
bool storeWiring(Flash& flash, const handheld::Wiring& wiring);

} // namespace brick::storage
