#include "core/snake/scores.h"

#include "core/engine/crc32.h"
#include "core/pack/records.h"
#include "core/storage/migrations.h"

namespace brick::snake {
namespace {

constexpr std::uint8_t kEntriesTag = 1;

} // namespace

std::uint32_t ScoreTable::idOf(const Rules& rules, const Maze& maze) {
    std::array<std::uint8_t, 2 * TagWriter::kLargestField> buffer;
    ByteWriter writer(buffer);
    transfer(writer, rules);
    transfer(writer, maze);
    return crc32(writer.written());
}

ScoreTable ScoreTable::load(Store& store, std::uint32_t id) {
    ScoreTable table;
    const Record record = readRecord(store, {Store::Kind::Scores, id, kAppId});
    record.fields().block(kEntriesTag, [&table](ByteReader& reader) {
        for (Entry& entry : table.entries_) {
            reader(entry.score, entry.level, entry.seed);
            table.count_ += reader.isOk() ? 1 : 0;
        }
    });
    return table;
}

Record ScoreTable::save() const {
    return Record::of([this](TagWriter& fields) {
        fields.block(kEntriesTag, [this](ByteWriter& writer) {
            for (const Entry& entry : entries())
                writer(entry.score, entry.level, entry.seed);
        });
    });
}

std::optional<Placing> ScoreTable::submit(Store& store, const Game& game, bool wasPaused) {
    const Entry entry{game.score(), game.setup().level, game.setup().seed};
    const StoreLock lock(store);
    Placing placing{.table = idOf(game.rules(), game.setup().maze)};
    ScoreTable table = load(store, placing.table);
    const auto entries = table.entries();
    placing.place =
        int(std::ranges::count_if(entries, [&](Entry other) { return other.score >= entry.score; }));

    // The entry that makes way is the same game's, or else the last of a full table.
    const auto twin = std::ranges::find_if(entries, [&](Entry other) {
        return wasPaused && other.seed == entry.seed && other.level == entry.level;
    });
    const int freed = std::min(int(twin - entries.begin()), kSize - 1);
    if (entry.score <= 0 || placing.place > freed)
        return std::nullopt;
    if (freed < int(entries.size()))
        placing.pushedOut = entries[freed];
    else
        ++table.count_;
    for (int place = freed; place > placing.place; --place)
        table.entries_[place] = table.entries_[place - 1];
    table.entries_[placing.place] = entry;
    store.write({Store::Kind::Scores, placing.table, kAppId}, table.save().bytes());
    return placing;
}

} // namespace brick::snake
