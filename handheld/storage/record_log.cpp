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
/// The log's own record, of a kind that no App has.
constexpr Store::RecordId kDroppedRecord{Store::Kind(0xf0)};

const EntryHeader& headerOf(ByteSpan entry) {
    return *reinterpret_cast<const EntryHeader*>(entry.data());
}

std::uint32_t checksumOf(ByteSpan entry) {
    return crc32(entry.subspan(sizeof EntryHeader::checksum));
}

/// The entry that `bytes` start with; empty if that is torn or erased.
ByteSpan firstEntry(ByteSpan bytes) {
    if (bytes.size() < sizeof(EntryHeader))
        return {};
    const EntryHeader& header = headerOf(bytes);
    if (header.recordSize > Store::kMaxRecordSize || header.entrySize() > bytes.size())
        return {};
    const ByteSpan entry = bytes.first(header.entrySize());
    return checksumOf(entry) == header.checksum ? entry : ByteSpan();
}

std::size_t scoreBytesOf(ByteSpan entry) {
    return headerOf(entry).kind == Store::Kind::Scores ? entry.size() : 0;
}

bool isErased(ByteSpan bytes) {
    return std::ranges::all_of(bytes, [](std::uint8_t byte) { return byte == Flash::kErased; });
}

/// An entry in RAM.
class NewEntry {
public:
    NewEntry(Store::RecordId id, ByteSpan record) {
        auto& header =
            *new (buffer_.data()) EntryHeader{0, id.number, id.kind, id.app, std::uint16_t(record.size())};
        std::ranges::copy(record, buffer_.begin() + sizeof header);
        header.checksum = checksumOf(bytes());
    }

    ByteSpan bytes() const { return ByteSpan(buffer_).first(headerOf(buffer_).entrySize()); }

private:
    alignas(EntryHeader) std::array<std::uint8_t, kMaxEntrySize> buffer_{};
};

} // namespace

/// The record that dropped() gives, while it is being added to.
class RecordLog::DroppedList {
public:
    explicit DroppedList(ByteSpan record)
        : size_(std::max<std::size_t>(record.size() / sizeof words_[0], 1)) {
        std::ranges::copy(record, reinterpret_cast<std::uint8_t*>(words_.data()));
    }

    void add(std::uint32_t table) {
        if (size_ == words_.size())
            std::shift_left(words_.begin() + 1, words_.begin() + size_--, 1);
        ++words_[0];
        words_[size_++] = table;
        isChanged_ = true;
    }

    bool isChanged() const { return isChanged_; }
    ByteSpan bytes() const {
        return {reinterpret_cast<const std::uint8_t*>(words_.data()), size_ * sizeof words_[0]};
    }

private:
    std::array<std::uint32_t, kMaxRecordSize / sizeof(std::uint32_t)> words_{};
    std::size_t size_;
    bool isChanged_ = false;
};

bool RecordLog::areValidEntries(ByteSpan entries) {
    for (ByteSpan entry; !(entry = firstEntry(entries)).empty();)
        entries = entries.subspan(entry.size());
    return entries.empty();
}

std::optional<std::pair<Store::RecordId, ByteSpan>> RecordLog::takeEntry(ByteSpan& entries) {
    const ByteSpan entry = firstEntry(entries);
    if (entry.empty())
        return std::nullopt;
    entries = entries.subspan(entry.size());
    return std::pair(headerOf(entry).id(), entry.subspan(sizeof(EntryHeader), headerOf(entry).recordSize));
}

void RecordLog::mount() {
    finishSealingRecords(flash_);
    // Without the damage, so that entries() is valid.
    if (!readSlot())
        compact({});
}

bool RecordLog::readSlot() {
    const auto slot = currentOf(flash_.bytes(), map::kRecords);
    body_ = slot ? ByteSpan(slot->body.data(), capacityOf(slot->area)) : ByteSpan();
    end_ = count_ = usedBytes_ = scoreBytes_ = 0;
    for (bool isWhole = true;; isWhole = false) {
        while (indexNextEntry()) {
        }
        // A damaged entry costs only itself: look for the next, up to the erased end of the log.
        std::size_t next = end_;
        const auto isAtEnd = [&] {
            return isErased(body_.subspan(next, std::min(body_.size() - next, sizeof(EntryHeader))));
        };
        while (!isAtEnd() && firstEntry(body_.subspan(next)).empty())
            next += alignof(EntryHeader);
        if (isAtEnd())
            return isWhole;
        end_ = next;
    }
}

ByteSpan RecordLog::read(RecordId id) {
    return recordOf(id);
}

ByteSpan RecordLog::dropped() const {
    return recordOf(kDroppedRecord);
}

ByteSpan RecordLog::recordOf(RecordId id) const {
    const std::size_t place = placeOf(id);
    if (place == count_)
        return {};
    const ByteSpan entry = entryAt(index_[place]);
    return entry.subspan(sizeof(EntryHeader), headerOf(entry).recordSize);
}

void RecordLog::write(RecordId id, ByteSpan bytes) {
    if (bytes.size() > kMaxRecordSize || std::ranges::equal(bytes, read(id)))
        return;
    const NewEntry entry(id, bytes);
    // A log that is already past the limit is only kept from growing, so that it never loses many at once.
    const std::size_t scoreLimit = std::max(kMaxScoreBytes, scoreBytes_);
    removeFromIndex(placeOf(id));
    DroppedList list(dropped());
    if (!bytes.empty())
        makeRoom(entry.bytes(), scoreLimit, list);
    // One seal covers the new record, the loss of the old ones and the list that tells of it.
    if (list.isChanged())
        compact({NewEntry(kDroppedRecord, list.bytes()).bytes(), entry.bytes()});
    else if (!append(entry.bytes()))
        compact({entry.bytes()});
}

void RecordLog::makeRoom(ByteSpan entry, std::size_t scoreLimit, DroppedList& dropped) {
    const auto fits = [&] {
        const std::size_t listSize = dropped.isChanged() ? sizeof(EntryHeader) + dropped.bytes().size() : 0;
        return count_ + (dropped.isChanged() ? 2 : 1) <= kMaxRecords &&
               usedBytes_ + listSize + entry.size() <= capacityOf(map::kRecords[0]) &&
               scoreBytes_ + scoreBytesOf(entry) <= scoreLimit;
    };
    while (!fits()) {
        removeFromIndex(placeOf(kDroppedRecord));
        const std::size_t oldest = placeOfOldestScores();
        // With no table left, the oldest record of any kind goes.
        const std::size_t place = oldest < count_ ? oldest : 0;
        dropped.add(headerOf(entryAt(index_[place])).number);
        removeFromIndex(place);
    }
}

ByteSpan RecordLog::entryAt(std::uint16_t offset) const {
    return body_.subspan(offset, headerOf(body_.subspan(offset)).entrySize());
}

std::size_t RecordLog::placeOf(RecordId id) const {
    // Newest first, since those are the ones in use.
    for (std::size_t place = count_; place-- > 0;)
        if (headerOf(body_.subspan(index_[place])).id() == id)
            return place;
    return count_;
}

std::size_t RecordLog::placeOfOldestScores() const {
    const auto offsets = index();
    const auto kindAt = [&](std::uint16_t offset) { return headerOf(entryAt(offset)).kind; };
    return std::ranges::find(offsets, Kind::Scores, kindAt) - offsets.begin();
}

void RecordLog::removeFromIndex(std::size_t place) {
    if (place == count_)
        return;
    const ByteSpan entry = entryAt(index_[place]);
    usedBytes_ -= entry.size();
    scoreBytes_ -= scoreBytesOf(entry);
    std::shift_left(index_.begin() + place, index_.begin() + count_--, 1);
}

bool RecordLog::indexNextEntry() {
    const ByteSpan entry = firstEntry(body_.subspan(end_));
    if (entry.empty())
        return false;
    const bool isRemoval = headerOf(entry).recordSize == 0;
    removeFromIndex(placeOf(headerOf(entry).id()));
    // Earlier firmware dropped tables from its index alone, and left their entries in the log.
    if (!isRemoval && count_ == kMaxRecords)
        removeFromIndex(placeOfOldestScores());
    if (!isRemoval && count_ < kMaxRecords) {
        index_[count_++] = std::uint16_t(end_);
        usedBytes_ += entry.size();
        scoreBytes_ += scoreBytesOf(entry);
    }
    end_ += entry.size();
    return true;
}

bool RecordLog::append(ByteSpan entry) {
    // A power cut may have left part of an entry here.
    if (entry.size() > body_.size() - end_ || !isErased(body_.subspan(end_, entry.size())))
        return false;

    // Programming an erased byte's value leaves its neighbours in the page as they are.
    std::array<std::uint8_t, kMaxEntrySize + 2 * Flash::kPageSize> pages{};
    pages.fill(Flash::kErased);
    const std::size_t lead = end_ % Flash::kPageSize;
    std::ranges::copy(entry, pages.begin() + lead);
    const std::size_t size =
        (lead + entry.size() + Flash::kPageSize - 1) / Flash::kPageSize * Flash::kPageSize;
    flash_.program(body_.data() - flash_.bytes().data() + end_ - lead, ByteSpan(pages).first(size));
    return indexNextEntry();
}

void RecordLog::compact(std::initializer_list<ByteSpan> newEntries) {
    SlotWriter writer(flash_, freeSlotOf(flash_.bytes(), map::kRecords));
    std::uint32_t checksum = 0;
    const auto copy = [&](ByteSpan entry) {
        writer.append(entry);
        checksum = crc32(entry, checksum);
    };
    for (const std::uint16_t offset : index())
        copy(entryAt(offset));
    for (const ByteSpan entry : newEntries)
        if (headerOf(entry).recordSize > 0)
            copy(entry);
    writer.seal(checksum);
    readSlot();
}

} // namespace brick::storage
