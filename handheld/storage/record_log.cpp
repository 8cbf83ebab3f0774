#include "handheld/storage/record_log.h"

#include "core/engine/crc32.h"

#include <algorithm>
#include <new>

namespace brick::storage {
namespace {

/// The record follows, padded with zeros to a multiple of 4. An empty one removes its id.
struct EntryHeader {
    /// Of the rest of the entry.
    std::uint32_t checksum;
    std::uint32_t number;
    Store::Kind kind;
    std::uint8_t app;
    std::uint16_t recordSize;

    Store::RecordId id() const { return {kind, number, app}; }
    std::size_t entrySize() const { return sizeof *this + ((recordSize + 3U) & ~3U); }
};

constexpr std::size_t kMaxEntrySize = sizeof(EntryHeader) + Store::kMaxRecordSize;
/// Leaves room to append, or every write would erase a block.
constexpr std::size_t kMaxLiveBytes = capacityOf(map::kRecords[0]) * 3 / 4;

const EntryHeader& headerOf(Bytes entry) {
    return *reinterpret_cast<const EntryHeader*>(entry.data());
}

std::uint32_t checksumOf(Bytes entry) {
    return crc32(entry.subspan(sizeof EntryHeader::checksum));
}

/// The entry that `bytes` start with; empty if that is torn or erased.
Bytes firstEntry(Bytes bytes) {
    if (bytes.size() < sizeof(EntryHeader))
        return {};
    const EntryHeader& header = headerOf(bytes);
    if (header.recordSize > Store::kMaxRecordSize || header.entrySize() > bytes.size())
        return {};
    const Bytes entry = bytes.first(header.entrySize());
    return checksumOf(entry) == header.checksum ? entry : Bytes();
}

} // namespace

bool RecordLog::areSoundEntries(Bytes entries) {
    for (Bytes entry; !(entry = firstEntry(entries)).empty();)
        entries = entries.subspan(entry.size());
    return entries.empty();
}

void RecordLog::mount() {
    const auto slot = currentOf(flash_.bytes(), map::kRecords);
    room_ = slot ? Bytes(slot->body.data(), capacityOf(slot->area)) : Bytes();
    end_ = 0;
    count_ = 0;
    while (admitNext()) {
    }
}

Bytes RecordLog::read(RecordId id) {
    const std::size_t place = placeOf(id);
    if (place == count_)
        return {};
    const Bytes entry = entryAt(index_[place]);
    return entry.subspan(sizeof(EntryHeader), headerOf(entry).recordSize);
}

void RecordLog::write(RecordId id, Bytes bytes) {
    if (bytes.size() > kMaxRecordSize || std::ranges::equal(bytes, read(id)))
        return;
    alignas(EntryHeader) std::array<std::uint8_t, kMaxEntrySize> buffer{};
    auto& header =
        *new (buffer.data()) EntryHeader{0, id.number, id.kind, id.app, std::uint16_t(bytes.size())};
    std::ranges::copy(bytes, buffer.begin() + sizeof header);
    const Bytes entry = Bytes(buffer).first(header.entrySize());
    header.checksum = checksumOf(entry);
    if (!append(entry))
        moveOn(entry);
}

Bytes RecordLog::entryAt(std::uint16_t offset) const {
    return room_.subspan(offset, headerOf(room_.subspan(offset)).entrySize());
}

std::size_t RecordLog::placeOf(RecordId id) const {
    // Newest first, since those are the ones in use.
    for (std::size_t place = count_; place-- > 0;)
        if (headerOf(room_.subspan(index_[place])).id() == id)
            return place;
    return count_;
}

void RecordLog::forget(std::size_t place) {
    if (place < count_)
        std::shift_left(index_.begin() + place, index_.begin() + count_--, 1);
}

bool RecordLog::forgetOldestScores() {
    const auto live = index();
    const auto oldest = std::ranges::find(
        live, Kind::Scores, [&](std::uint16_t offset) { return headerOf(entryAt(offset)).kind; });
    forget(oldest - live.begin());
    return oldest != live.end();
}

bool RecordLog::admitNext() {
    const Bytes entry = firstEntry(room_.subspan(end_));
    if (entry.empty())
        return false;
    forget(placeOf(headerOf(entry).id()));
    if (headerOf(entry).recordSize > 0 && (count_ < kMaxRecords || forgetOldestScores()))
        index_[count_++] = std::uint16_t(end_);
    end_ += entry.size();
    return true;
}

bool RecordLog::append(Bytes entry) {
    // What a power cut left of an entry is not erased either.
    if (entry.size() > room_.size() - end_ ||
        std::ranges::count(room_.subspan(end_, entry.size()), Flash::kErased) != std::ssize(entry))
        return false;

    // Programming an erased byte's value leaves its neighbours in the page as they are.
    std::array<std::uint8_t, kMaxEntrySize + 2 * Flash::kPageSize> pages{};
    pages.fill(Flash::kErased);
    const std::size_t lead = end_ % Flash::kPageSize;
    std::ranges::copy(entry, pages.begin() + lead);
    const std::size_t size =
        (lead + entry.size() + Flash::kPageSize - 1) / Flash::kPageSize * Flash::kPageSize;
    flash_.program(room_.data() - flash_.bytes().data() + end_ - lead, Bytes(pages).first(size));
    return admitNext();
}

void RecordLog::moveOn(Bytes entry) {
    forget(placeOf(headerOf(entry).id()));
    const auto liveBytes = [&] {
        std::size_t total = entry.size();
        for (const std::uint16_t offset : index())
            total += entryAt(offset).size();
        return total;
    };
    while (liveBytes() > kMaxLiveBytes)
        if (!forgetOldestScores())
            forget(0);

    SlotWriter writer(flash_, vacancyOf(flash_.bytes(), map::kRecords));
    std::uint32_t checksum = 0;
    for (const std::uint16_t offset : index()) {
        writer.append(entryAt(offset));
        checksum = crc32(entryAt(offset), checksum);
    }
    writer.append(entry);
    writer.seal(crc32(entry, checksum));
    mount();
}

} // namespace brick::storage
