#include "core/snake/scores.h"

#include "core/engine/crc32.h"
#include "core/pack/records.h"

namespace brick::snake {
namespace {

constexpr std::uint8_t kScoresVersion = 1;

} // namespace

template <class Self, class Archive>
bool ScoreTable::transferTable(Self& table, Archive& archive) {
    std::uint8_t version = kScoresVersion;
    archive(version, table.count_);
    if (version != kScoresVersion || table.count_ > kSize)
        return false;
    for (auto& entry : std::span(table.entries_).first(table.count_))
        archive(entry.score, entry.level, entry.seed);
    return archive.isOk();
}

std::uint32_t ScoreTable::idOf(const Rules& rules, const Maze& maze) {
    std::array<std::uint8_t, sizeof(Rules) + sizeof(Maze)> buffer{};
    ByteWriter writer(buffer);
    transfer(writer, rules);
    transfer(writer, maze);
    return crc32(writer.written());
}

ScoreTable ScoreTable::load(Store& store, std::uint32_t id) {
    ByteReader reader(store.read({Store::Kind::Scores, id}));
    ScoreTable table;
    return transferTable(table, reader) ? table : ScoreTable();
}

std::optional<int> ScoreTable::submit(Store& store, const Game& game) {
    const Entry entry{game.score(), game.setup().level, game.setup().seed};
    if (entry.score <= 0)
        return std::nullopt;
    const std::uint32_t id = idOf(game.rules(), game.setup().maze);

    store.lock();
    ScoreTable table = load(store, id);
    const auto place = int(std::ranges::count_if(
        table.entries(), [&](const Entry& other) { return other.score >= entry.score; }));
    if (place < kSize) {
        table.count_ = std::min(table.count_ + 1, kSize);
        std::shift_right(table.entries_.begin() + place, table.entries_.end(), 1);
        table.entries_[place] = entry;
        std::array<std::uint8_t, sizeof table> buffer{};
        ByteWriter writer(buffer);
        transferTable(table, writer);
        store.write({Store::Kind::Scores, id}, writer.written());
    }
    store.unlock();
    return place < kSize ? std::optional(place) : std::nullopt;
}

} // namespace brick::snake
