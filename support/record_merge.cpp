#include "support/record_merge.h"

#include "core/storage/migrations.h"
#include "core/storage/score_list.h"

namespace brick {
namespace {

using RecordBytes = std::vector<std::uint8_t>;

MemoryStore storeWith(Store::RecordId id, const RecordBytes& bytes) {
    MemoryStore store;
    store.write(id, bytes);
    return store;
}

std::vector<ScoreEntry> scoresIn(Store::RecordId id, const RecordBytes& bytes) {
    MemoryStore store = storeWith(id, bytes);
    const ScoreList table(store, id);
    return {table.entries().begin(), table.entries().end()};
}

/// Enters our new scores, and our new initials, in their table.
RecordBytes mergedScores(Store::RecordId id, const RecordBytes& base, const RecordBytes& ours,
                         const RecordBytes& theirs) {
    MemoryStore store = storeWith(id, theirs);
    std::vector<ScoreEntry> old = scoresIn(id, base);
    const auto takeOld = [&old](const ScoreEntry& entry) {
        const auto found = std::ranges::find(old, entry);
        const bool isOld = found != old.end();
        if (isOld)
            old.erase(found);
        return isOld;
    };
    for (const ScoreEntry& entry : scoresIn(id, ours)) {
        if (takeOld(entry))
            continue;
        if (takeOld({entry.score, entry.level, entry.seed}))
            ScoreList::sign(store, id, entry);
        else
            ScoreList::enter(store, id, entry);
    }
    return store.records[id];
}

std::optional<RecordBytes> fieldOf(const Record& record, std::uint8_t tag) {
    std::optional<RecordBytes> bytes;
    record.fields().block(
        tag, [&](ByteReader& field) { bytes.emplace(field.rest().begin(), field.rest().end()); });
    return bytes;
}

/// Each field is ours if we changed it, and otherwise theirs.
RecordBytes mergedFields(Store::RecordId id, const RecordBytes& base, const RecordBytes& ours,
                         const RecordBytes& theirs) {
    const auto upgraded = [id](const RecordBytes& bytes) {
        MemoryStore store = storeWith(id, bytes);
        return readRecord(store, id);
    };
    const Record before = upgraded(base);
    const Record own = upgraded(ours);
    const Record others = upgraded(theirs);
    // Nothing has been asked of it yet, so this is true of a record with no fields at all.
    if (!own.fields().hasUnknownFields())
        return ours;
    const Record merged = Record::of([&](TagWriter& fields) {
        for (std::uint8_t tag = 1; tag != 0; ++tag)
            if (const auto field = fieldOf(fieldOf(own, tag) != fieldOf(before, tag) ? own : others, tag))
                fields.block(tag, [&](ByteWriter& writer) { writer.append(*field); });
    });
    return merged.isEmpty() ? ours : RecordBytes(merged.bytes().begin(), merged.bytes().end());
}

} // namespace

void mergeRecord(MemoryStore::Records& records, Store::RecordId id, const RecordBytes& base,
                 const RecordBytes& ours) {
    RecordBytes& theirs = records[id];
    if (theirs == base || theirs.empty()) {
        theirs = ours;
    } else if (ours.empty()) {
        // What we removed has gone already, and this is another's.
    } else if (id.kind == Store::Kind::Scores) {
        theirs = mergedScores(id, base, ours, theirs);
    } else if (id.kind == Store::Kind::SavedGame) {
        // Another paused game has taken the slot, and any will do.
        for (id.number = 0; !records[id].empty();)
            ++id.number;
        records[id] = ours;
    } else {
        theirs = mergedFields(id, base, ours, theirs);
    }
}

} // namespace brick
