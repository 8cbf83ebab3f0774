#pragma once

#include "core/engine/bytes.h"

#include <cstdint>

namespace brick {

/// Keeps small records across restarts. A record is read back whole, as last written, or not at all.
class Store {
public:
    static constexpr std::size_t kMaxRecordSize = 480;

    /// These values are stored: never renumber them.
    enum class Kind : std::uint8_t { Settings = 1, SavedGame = 2, Scores = 3, Progress = 4 };

    struct RecordId {
        Kind kind;
        /// The App's to choose. Phone::numberInPack() gives one that belongs to a pack.
        std::uint32_t number = 0;
        /// Each App has an id of its own, so that no two share a record.
        std::uint8_t app = 0;

        friend constexpr auto operator<=>(RecordId, RecordId) = default;
    };

    /// The record, valid until the next call; empty if there is none.
    virtual ByteSpan read(RecordId id) = 0;
    /// Writing no bytes removes the record.
    virtual void write(RecordId id, ByteSpan bytes) = 0;

    /// These bracket a read and the write that depends on it, where other programs share the store.
    virtual void lock() {}
    virtual void unlock() {}

protected:
    ~Store() = default;
};

} // namespace brick
