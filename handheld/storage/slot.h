#pragma once

// A slot is an area whose first page is a seal and whose body follows. The seal is written last, once the
// body has been read back, so a slot with a seal was written whole.

#include "handheld/storage/flash.h"

#include <optional>

namespace brick::storage {

struct Seal {
    static constexpr std::uint32_t kMagic = 0x4c534b42; // "BKSL"
    static constexpr std::uint32_t kVersion = 1;
    using Page = std::array<std::uint8_t, Flash::kPageSize>;

    /// Of two slots, the one with the higher generation is current.
    std::uint32_t generation = 0;
    std::uint32_t size = 0;
    std::uint32_t checksum = 0;

    static std::optional<Seal> in(ByteSpan page);
    Page page() const;
};

constexpr std::uint32_t bodyOffset(Area area) {
    return area.offset + Flash::kPageSize;
}

constexpr std::uint32_t capacityOf(Area area) {
    return area.size - Flash::kPageSize;
}

/// A slot that has a seal.
struct Slot {
    Area area;
    Seal seal;
    ByteSpan body;

    /// `flash` may end where the body does.
    static std::optional<Slot> at(ByteSpan flash, Area area);
    /// Whether the body is still as it was sealed.
    bool isValid() const;
};

/// The slot that new content goes into.
struct FreeSlot {
    Area area;
    std::uint32_t generation = 0;

    friend bool operator==(FreeSlot, FreeSlot) = default;
};

/// Two slots that take turns, so that the old content stays until the new is sealed.
using SlotPair = std::array<Area, 2>;

std::optional<Slot> currentOf(ByteSpan flash, const SlotPair& pair);
FreeSlot freeSlotOf(ByteSpan flash, const SlotPair& pair);

/// A body that has been written and read back, and the seal that will make it count.
struct UnsealedSlot {
    Area area;
    Seal seal;
};

/// False if the flash did not take the seal.
bool seal(Flash& flash, const UnsealedSlot& slot);
/// Replaces the pack and the records in one step. The pack's seal page also carries the records' seal, so
/// programming that page decides for both. False if the flash did not take it, and then neither is replaced.
bool sealPackAndRecords(Flash& flash, const UnsealedSlot& pack, const UnsealedSlot& records);
/// Completes a sealPackAndRecords() that a power cut interrupted. Call it before the records are read.
void finishSealingRecords(Flash& flash);

class SlotWriter {
public:
    /// Erases the slot's seal, and more as the body needs it.
    SlotWriter(Flash& flash, FreeSlot freeSlot);

    /// The body must stay within capacityOf() the area.
    void append(ByteSpan bytes);
    /// Ends the body, and gives it as the flash now holds it.
    ByteSpan finish();
    /// Ends the body; none unless it has this checksum.
    std::optional<UnsealedSlot> verify(std::uint32_t checksum);
    /// As verify(), and seals the slot.
    bool seal(std::uint32_t checksum);

    FreeSlot freeSlot() const { return freeSlot_; }
    std::uint32_t size() const { return programmed_ + buffered_; }

private:
    void flush();

    Flash& flash_;
    FreeSlot freeSlot_;
    std::uint32_t erasedEnd_;
    std::uint32_t programmed_ = 0;
    std::uint32_t buffered_ = 0;
    std::array<std::uint8_t, Flash::kSectorSize> buffer_{};
};

} // namespace brick::storage
