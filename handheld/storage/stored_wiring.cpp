#include "handheld/storage/stored_wiring.h"

#include "core/engine/crc32.h"

namespace brick::storage {

using handheld::Wiring;

std::optional<Trailer> Trailer::of(ByteSpan application) {
    if (application.size() < kSize)
        return std::nullopt;
    Trailer trailer;
    std::uint32_t magic = 0;
    ByteReader reader(application.last(kSize));
    reader(magic, trailer.programChecksum, trailer.compressedPackSize, trailer.packChecksum);
    if (magic != kMagic || trailer.compressedPackSize > application.size() - kSize)
        return std::nullopt;
    trailer.wiring = Wiring::fromStored(reader.rest());
    return trailer;
}

std::array<std::uint8_t, Trailer::kSize> Trailer::bytes() const {
    std::array<std::uint8_t, kSize> bytes{};
    ByteWriter writer(bytes);
    writer(kMagic, programChecksum, compressedPackSize, packChecksum);
    if (wiring)
        writer.append(wiring->stored());
    return bytes;
}

std::optional<Trailer> trailerIn(ByteSpan flash) {
    // While the loader installs an update, only the staged copy is whole.
    for (const Area area : {map::kApplication, map::kStaging})
        if (const auto slot = Slot::at(flash, area))
            return Trailer::of(slot->body);
    return std::nullopt;
}

std::optional<Wiring> wiringIn(ByteSpan flash) {
    if (const auto slot = currentOf(flash, map::kWirings))
        return slot->isValid() ? Wiring::fromStored(slot->body) : std::nullopt;
    const auto trailer = trailerIn(flash);
    return trailer ? trailer->wiring : std::nullopt;
}

bool storeWiring(Flash& flash, const Wiring& wiring) {
    const Wiring::Stored bytes = wiring.stored();
    SlotWriter writer(flash, freeSlotOf(flash.bytes(), map::kWirings));
    writer.append(bytes);
    return writer.seal(crc32(bytes));
}

} // namespace brick::storage
