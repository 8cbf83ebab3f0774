#include "core/storage/score_list.h"

#include "core/storage/migrations.h"

namespace brick {
namespace {

constexpr std::uint8_t kEntriesTag = 1;
/// Three bytes an entry. It is left out while nobody has given any.
constexpr std::uint8_t kInitialsTag = 2;

} // namespace

ScoreList::ScoreList(Store& store, Store::RecordId id) : id_(id) {
    const Record record = readRecord(store, id);
    TagReader fields = record.fields();
    fields.block(kEntriesTag, [this](ByteReader& reader) {
        for (; int(count_) < capacity(); ++count_) {
            ScoreEntry& entry = entries_[count_];
            reader(entry.score);
            if (hasLevels())
                reader(entry.level, entry.seed);
            if (!reader.isOk() || entry.score <= 0)
                break;
        }
    });
    fields.block(kInitialsTag, [this](ByteReader& reader) {
        for (ScoreEntry& entry : entries_)
            for (char& letter : entry.initials.letters) {
                reader(letter);
                // They are printed, and a record can come from anywhere.
                letter = letter >= ' ' && letter <= 'Z' ? letter : '\0';
            }
    });
}

void ScoreList::save(Store& store) const {
    const Record record = Record::of([this](TagWriter& fields) {
        bool hasInitials = false;
        fields.block(kEntriesTag, [&](ByteWriter& writer) {
            for (const ScoreEntry& entry : entries()) {
                writer(entry.score);
                if (hasLevels())
                    writer(entry.level, entry.seed);
                hasInitials = hasInitials || entry.initials.letters[0] != 0;
            }
        });
        if (hasInitials)
            fields.block(kInitialsTag, [this](ByteWriter& writer) {
                for (const ScoreEntry& entry : entries())
                    for (const char letter : entry.initials.letters)
                        writer(letter);
            });
    });
    store.write(id_, record.bytes());
}

std::optional<Placing> ScoreList::enter(Store& store, Store::RecordId id, ScoreEntry entry, bool wasPaused) {
    const StoreLock lock(store);
    ScoreList table(store, id);
    const auto entries = table.entries();
    Placing placing{.table = id.number};
    placing.place =
        int(std::ranges::count_if(entries, [&](ScoreEntry other) { return other.score >= entry.score; }));

    // The entry that makes way is the same game's, or else the last of a full table.
    const auto twin = std::ranges::find_if(entries, [&](ScoreEntry other) {
        return wasPaused && other.seed == entry.seed && other.level == entry.level;
    });
    const int freed = std::min(int(twin - entries.begin()), table.capacity() - 1);
    if (entry.score <= 0 || placing.place > freed)
        return std::nullopt;
    if (freed < int(entries.size()))
        placing.pushedOut = entries[freed];
    else
        ++table.count_;
    for (int place = freed; place > placing.place; --place)
        table.entries_[place] = table.entries_[place - 1];
    table.entries_[placing.place] = entry;
    table.save(store);
    return placing;
}

void ScoreList::sign(Store& store, Store::RecordId id, ScoreEntry entry) {
    const StoreLock lock(store);
    ScoreList table(store, id);
    for (std::size_t place = table.count_; place-- > 0;) {
        if (table.entries_[place] == ScoreEntry{entry.score, entry.level, entry.seed}) {
            table.entries_[place] = entry;
            return table.save(store);
        }
    }
}

} // namespace brick
