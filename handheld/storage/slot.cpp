#include "handheld/storage/slot.h"

#include "core/engine/bytes.h"
#include "core/engine/crc32.h"

#include <algorithm>
#include <utility>

namespace brick::storage {
namespace {

/// Where a pack's seal page may hold the seal of the records that were restored with it.
constexpr std::size_t kRecordsSealOffset = Flash::kPageSize / 2;

} // namespace

std::optional<Seal> Seal::in(ByteSpan page) {
    Seal seal;
    std::uint32_t magic = 0;
    std::uint32_t version = 0;
    std::uint32_t ownChecksum = 0;
    ByteReader reader(page);
    reader(magic, version, seal.generation, seal.size, seal.checksum);
    const ByteSpan fields = page.first(page.size() - reader.rest().size());
    reader(ownChecksum);
    if (!reader.isOk() || magic != kMagic || version != kVersion || ownChecksum != crc32(fields))
        return std::nullopt;
    return seal;
}

Seal::Page Seal::page() const {
    Page page;
    page.fill(Flash::kErased);
    ByteWriter writer(page);
    writer(kMagic, kVersion, generation, size, checksum);
    writer(crc32(writer.written()));
    return page;
}

std::optional<Slot> Slot::at(ByteSpan flash, Area area) {
    if (flash.size() < bodyOffset(area))
        return std::nullopt;
    const auto seal = Seal::in(flash.subspan(area.offset, Flash::kPageSize));
    if (!seal || seal->size > capacityOf(area) || seal->size > flash.size() - bodyOffset(area))
        return std::nullopt;
    return Slot{area, *seal, flash.subspan(bodyOffset(area), seal->size)};
}

bool Slot::isValid() const {
    return crc32(body) == seal.checksum;
}

std::optional<Slot> currentOf(ByteSpan flash, const SlotPair& pair) {
    const auto first = Slot::at(flash, pair[0]);
    const auto second = Slot::at(flash, pair[1]);
    return !first || (second && second->seal.generation > first->seal.generation) ? second : first;
}

FreeSlot freeSlotOf(ByteSpan flash, const SlotPair& pair) {
    const auto current = currentOf(flash, pair);
    if (!current)
        return {pair[0]};
    return {current->area == pair[0] ? pair[1] : pair[0], current->seal.generation + 1};
}

bool seal(Flash& flash, const UnsealedSlot& slot) {
    flash.program(slot.area.offset, slot.seal.page());
    return Slot::at(flash.bytes(), slot.area).has_value();
}

bool sealPackAndRecords(Flash& flash, const UnsealedSlot& pack, const UnsealedSlot& records) {
    Seal::Page page = pack.seal.page();
    const Seal::Page recordsPage = records.seal.page();
    std::copy_n(recordsPage.begin(), page.size() - kRecordsSealOffset, page.begin() + kRecordsSealOffset);

    // The records' half goes first: a page that a power cut tears must not hold the pack's seal alone.
    Seal::Page secondHalf = page;
    std::fill_n(secondHalf.begin(), kRecordsSealOffset, Flash::kErased);
    flash.program(pack.area.offset, secondHalf);
    if (!std::ranges::equal(flash.bytes().subspan(pack.area.offset, page.size()), secondHalf))
        return false;
    flash.program(pack.area.offset, page);
    finishSealingRecords(flash);
    return Slot::at(flash.bytes(), pack.area).has_value();
}

void finishSealingRecords(Flash& flash) {
    const auto pack = currentOf(flash.bytes(), map::kPacks);
    if (!pack)
        return;
    const auto seal = Seal::in(flash.bytes().subspan(pack->area.offset + kRecordsSealOffset));
    const FreeSlot target = freeSlotOf(flash.bytes(), map::kRecords);
    // Once the records are sealed, the free slot has a later generation.
    if (seal && seal->generation == target.generation && seal->size <= capacityOf(target.area) &&
        crc32(flash.bytes().subspan(bodyOffset(target.area), seal->size)) == seal->checksum)
        flash.program(target.area.offset, seal->page());
}

SlotWriter::SlotWriter(Flash& flash, FreeSlot freeSlot)
    : flash_(flash), freeSlot_(freeSlot), erasedEnd_(freeSlot.area.offset + Flash::kBlockSize) {
    flash_.eraseBlock(freeSlot.area.offset);
}

void SlotWriter::append(ByteSpan bytes) {
    while (!bytes.empty()) {
        const ByteSpan part = bytes.first(std::min<std::size_t>(bytes.size(), buffer_.size() - buffered_));
        std::ranges::copy(part, buffer_.begin() + buffered_);
        buffered_ += part.size();
        bytes = bytes.subspan(part.size());
        if (buffered_ == buffer_.size())
            flush();
    }
}

void SlotWriter::flush() {
    if (buffered_ == 0)
        return;
    const std::uint32_t offset = bodyOffset(freeSlot_.area) + programmed_;
    const std::uint32_t padded = (buffered_ + Flash::kPageSize - 1) / Flash::kPageSize * Flash::kPageSize;
    std::fill(buffer_.begin() + buffered_, buffer_.begin() + padded, Flash::kErased);
    for (; erasedEnd_ < offset + padded; erasedEnd_ += Flash::kBlockSize)
        flash_.eraseBlock(erasedEnd_);
    flash_.program(offset, ByteSpan(buffer_).first(padded));
    programmed_ += std::exchange(buffered_, 0);
}

ByteSpan SlotWriter::finish() {
    flush();
    return flash_.bytes().subspan(bodyOffset(freeSlot_.area), programmed_);
}

std::optional<UnsealedSlot> SlotWriter::verify(std::uint32_t checksum) {
    if (crc32(finish()) != checksum)
        return std::nullopt;
    return UnsealedSlot{freeSlot_.area, {freeSlot_.generation, programmed_, checksum}};
}

bool SlotWriter::seal(std::uint32_t checksum) {
    const auto slot = verify(checksum);
    return slot && storage::seal(flash_, *slot);
}

} // namespace brick::storage
