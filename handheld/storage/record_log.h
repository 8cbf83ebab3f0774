#pragma once

#include "core/engine/store.h"
#include "handheld/storage/slot.h"

namespace brick::storage {

/// Settings, scores and the paused game, in flash. Each write appends a checksummed entry to the current
/// slot. When that is full, the newest entry of each record is copied to the other slot.
///
/// If a write needs room, the score table that has gone unchanged the longest is dropped, and listed in
/// dropped().
class RecordLog final : public Store {
public:
    static constexpr std::size_t kMaxRecords = 1024;
    /// For the entries of score tables. The rest of a slot is for other records, and for appending.
    static constexpr std::size_t kMaxScoreBytes = 60 * 1024;
    /// How many full tables without initials fit: each is a record of at most 100 bytes, and a header of 12.
    static constexpr std::size_t kFullTables = kMaxScoreBytes / (100 + 12);

    explicit RecordLog(Flash& flash) : flash_(flash) { mount(); }

    ByteSpan read(RecordId id) override;
    void write(RecordId id, ByteSpan bytes) override;

    /// Every entry: what a backup holds, and the body of a slot that restores it.
    ByteSpan entries() const { return body_.first(end_); }
    static bool areValidEntries(ByteSpan entries);
    /// Takes the first entry off `entries`. A later one with the same id replaces it.
    static std::optional<std::pair<RecordId, ByteSpan>> takeEntry(ByteSpan& entries);
    /// How much of kMaxScoreBytes is in use.
    std::size_t scoreBytes() const { return scoreBytes_; }
    /// 32-bit numbers: how many tables have been dropped in all, then the ids of the latest, oldest first.
    /// Empty if none has been.
    ByteSpan dropped() const;
    /// Reads the flash afresh.
    void mount();

private:
    class DroppedList;

    std::span<const std::uint16_t> index() const { return std::span(index_).first(count_); }
    ByteSpan entryAt(std::uint16_t offset) const;
    ByteSpan recordOf(RecordId id) const;
    /// Both give `count_` if there is none.
    std::size_t placeOf(RecordId id) const;
    std::size_t placeOfOldestScores() const;
    void removeFromIndex(std::size_t place);
    /// False if the slot has a damaged entry with valid ones after it.
    bool readSlot();
    bool indexNextEntry();
    bool append(ByteSpan entry);
    void makeRoom(ByteSpan entry, std::size_t scoreLimit, DroppedList& dropped);
    void compact(std::initializer_list<ByteSpan> newEntries);

    Flash& flash_;
    /// All of the current slot but its seal; empty if there is none.
    ByteSpan body_;
    std::size_t end_ = 0;
    /// Where in `body_` each record's newest entry starts, oldest first.
    std::array<std::uint16_t, kMaxRecords> index_{};
    std::size_t count_ = 0;
    /// The size of the entries in the index, and of the score tables among them.
    std::size_t usedBytes_ = 0;
    std::size_t scoreBytes_ = 0;
};

} // namespace brick::storage
