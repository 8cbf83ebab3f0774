#pragma once

#include "core/engine/store.h"
#include "handheld/storage/slot.h"

namespace brick::storage {

/// Settings, scores and the saved game, in flash. Each write adds a checksummed entry after the body of the
/// current slot; when that is full, the entries that still count move to the other slot.
class RecordLog final : public Store {
public:
    /// Past this, or past three quarters of a slot, the score table left alone longest makes way.
    static constexpr std::size_t kMaxRecords = 1024;

    explicit RecordLog(Flash& flash) : flash_(flash) { mount(); }

    Bytes read(RecordId id) override;
    void write(RecordId id, Bytes bytes) override;

    /// Every entry: what a backup holds, and the body of a slot that restores it.
    Bytes entries() const { return room_.first(end_); }
    static bool areSoundEntries(Bytes entries);
    /// Reads the flash afresh.
    void mount();

private:
    std::span<const std::uint16_t> index() const { return std::span(index_).first(count_); }
    Bytes entryAt(std::uint16_t offset) const;
    std::size_t placeOf(RecordId id) const;
    void forget(std::size_t place);
    bool forgetOldestScores();
    bool admitNext();
    bool append(Bytes entry);
    void moveOn(Bytes entry);

    Flash& flash_;
    /// All of the current slot but its seal; empty if there is none.
    Bytes room_;
    std::size_t end_ = 0;
    /// Where in `room_` the entries that count start, oldest first.
    std::array<std::uint16_t, kMaxRecords> index_{};
    std::size_t count_ = 0;
};

} // namespace brick::storage
