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

    static std::optional<Seal> in(Bytes page);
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
    Bytes body;

    /// `flash` may end where the body does.
    static std::optional<Slot> at(Bytes flash, Area area);
    /// Whether the body is still as it was sealed.
    bool isSound() const;
};

/// Where to write next.
struct Vacancy {
    Area area;
    std::uint32_t generation = 0;

    friend bool operator==(Vacancy, Vacancy) = default;
};

/// Two slots that take turns, so that the old content stands until the new is sealed.
using SlotPair = std::array<Area, 2>;

std::optional<Slot> currentOf(Bytes flash, const SlotPair& pair);
Vacancy vacancyOf(Bytes flash, const SlotPair& pair);

class SlotWriter {
public:
    /// Erases the slot's seal, and more as the body needs it.
    SlotWriter(Flash& flash, Vacancy vacancy);

    /// The body must stay within capacityOf() the area.
    void append(Bytes bytes);
    /// Ends the body, and gives it as the flash now holds it.
    Bytes finish();
    /// After finish(): seals the slot, if its body has this checksum.
    bool seal(std::uint32_t checksum);

    Vacancy vacancy() const { return vacancy_; }
    std::uint32_t size() const { return programmed_ + buffered_; }

private:
    void flush();

    Flash& flash_;
    Vacancy vacancy_;
    std::uint32_t erasedEnd_;
    std::uint32_t programmed_ = 0;
    std::uint32_t buffered_ = 0;
    std::array<std::uint8_t, Flash::kSectorSize> buffer_{};
};

} // namespace brick::storage
