#include "handheld/storage/slot.h"

#include "core/engine/bytes.h"
#include "core/engine/crc32.h"

#include <algorithm>
#include <utility>

namespace brick::storage {

std::optional<Seal> Seal::in(Bytes page) {
    Seal seal;
    std::uint32_t magic = 0;
    std::uint32_t version = 0;
    std::uint32_t ownChecksum = 0;
    ByteReader reader(page);
    reader(magic, version, seal.generation, seal.size, seal.checksum);
    const Bytes fields = page.first(page.size() - reader.rest().size());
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

std::optional<Slot> Slot::at(Bytes flash, Area area) {
    if (flash.size() < bodyOffset(area))
        return std::nullopt;
    const auto seal = Seal::in(flash.subspan(area.offset, Flash::kPageSize));
    if (!seal || seal->size > capacityOf(area) || seal->size > flash.size() - bodyOffset(area))
        return std::nullopt;
    return Slot{area, *seal, flash.subspan(bodyOffset(area), seal->size)};
}

bool Slot::isSound() const {
    return crc32(body) == seal.checksum;
}

std::optional<Slot> currentOf(Bytes flash, const SlotPair& pair) {
    const auto first = Slot::at(flash, pair[0]);
    const auto second = Slot::at(flash, pair[1]);
    return !first || (second && second->seal.generation > first->seal.generation) ? second : first;
}

Vacancy vacancyOf(Bytes flash, const SlotPair& pair) {
    const auto current = currentOf(flash, pair);
    if (!current)
        return {pair[0]};
    return {current->area == pair[0] ? pair[1] : pair[0], current->seal.generation + 1};
}

SlotWriter::SlotWriter(Flash& flash, Vacancy vacancy)
    : flash_(flash), vacancy_(vacancy), erasedEnd_(vacancy.area.offset + Flash::kBlockSize) {
    flash_.eraseBlock(vacancy.area.offset);
}

void SlotWriter::append(Bytes bytes) {
    while (!bytes.empty()) {
        const Bytes part = bytes.first(std::min<std::size_t>(bytes.size(), buffer_.size() - buffered_));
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
    const std::uint32_t offset = bodyOffset(vacancy_.area) + programmed_;
    const std::uint32_t padded = (buffered_ + Flash::kPageSize - 1) / Flash::kPageSize * Flash::kPageSize;
    std::fill(buffer_.begin() + buffered_, buffer_.begin() + padded, Flash::kErased);
    for (; erasedEnd_ < offset + padded; erasedEnd_ += Flash::kBlockSize)
        flash_.eraseBlock(erasedEnd_);
    flash_.program(offset, Bytes(buffer_).first(padded));
    programmed_ += std::exchange(buffered_, 0);
}

Bytes SlotWriter::finish() {
    flush();
    return flash_.bytes().subspan(bodyOffset(vacancy_.area), programmed_);
}

bool SlotWriter::seal(std::uint32_t checksum) {
    if (crc32(finish()) != checksum)
        return false;
    flash_.program(vacancy_.area.offset, Seal{vacancy_.generation, programmed_, checksum}.page());
    return Slot::at(flash_.bytes(), vacancy_.area).has_value();
}

} // namespace brick::storage
