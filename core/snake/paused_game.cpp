#include "core/snake/paused_game.h"

#include "core/engine/crc32.h"
#include "core/storage/migrations.h"

#include <tuple>

namespace brick::snake {
namespace {

constexpr std::uint32_t kMostPausedGames = 16;
constexpr std::uint8_t kRankingTag = 100;
constexpr std::uint8_t kOrderTag = 101;

struct PausedSlot {
    PausedSlot(Store& store, std::uint32_t number)
        : id{Store::Kind::SavedGame, number, kAppId}, record(readRecord(store, id)) {
        record.fields()(kOrderTag, order);
    }

    std::optional<Match> match() const {
        // Most slots are empty, and setting a game up takes long on the handheld.
        if (record.isEmpty())
            return std::nullopt;
        TagReader fields = record.fields();
        Ranking ranking{};
        fields(kRankingTag, ranking);
        fields.block(kOrderTag, [](ByteReader& /*read already*/) {});
        const auto game = Game::read(fields);
        if (!game || game->isOver() || ranking > Ranking::Assisted)
            return std::nullopt;
        Match paused(*game, ranking);
        paused.storedAs = crc32(record.bytes());
        return paused;
    }

    bool holds(const Match& other) const {
        return !record.isEmpty() && other.storedAs == crc32(record.bytes());
    }

    Store::RecordId id;
    Record record;
    /// Higher for a later one.
    std::uint32_t order = 0;
};

} // namespace

std::optional<Match> loadPausedGame(Store& store) {
    std::optional<Match> latest;
    std::uint32_t latestOrder = 0;
    for (std::uint32_t number = 0; number < kMostPausedGames; ++number) {
        const PausedSlot slot(store, number);
        if (const auto match = slot.match(); match && slot.order >= latestOrder) {
            latest = match;
            latestOrder = slot.order;
        }
    }
    return latest;
}

void savePausedGame(Store& store, Match& match) {
    const StoreLock lock(store);
    // Its own slot, or else an empty one, or else the oldest.
    Store::RecordId target{};
    std::optional<std::tuple<bool, bool, std::uint32_t>> best;
    std::uint32_t order = 0;
    for (std::uint32_t number = 0; number < kMostPausedGames; ++number) {
        const PausedSlot slot(store, number);
        order = std::max(order, slot.order + 1);
        if (const std::tuple rank{!slot.holds(match), !slot.record.isEmpty(), slot.order};
            !best || rank < *best) {
            best = rank;
            target = slot.id;
        }
    }
    const Record record = Record::of([&](TagWriter& fields) {
        match.game.write(fields);
        fields(kRankingTag, match.ranking);
        fields(kOrderTag, order);
    });
    store.write(target, record.bytes());
    match.storedAs = crc32(record.bytes());
}

void dropPausedGame(Store& store, const Match& match) {
    if (!match.storedAs)
        return;
    const StoreLock lock(store);
    for (std::uint32_t number = 0; number < kMostPausedGames; ++number)
        if (const PausedSlot slot(store, number); slot.holds(match))
            store.write(slot.id, {});
}

} // namespace brick::snake
