#include "core/snake/paused_game.h"

namespace brick::snake {
namespace {

constexpr std::uint8_t kPausedGameVersion = 1;
constexpr Store::RecordId kPausedGameRecord{Store::Kind::SavedGame};

} // namespace

std::optional<Match> loadPausedGame(Store& store) {
    ByteReader reader(store.read(kPausedGameRecord));
    std::uint8_t version = 0;
    Ranking ranking{};
    reader(version, ranking);
    if (version != kPausedGameVersion || ranking > Ranking::Assisted)
        return std::nullopt;
    const auto game = Game::read(reader);
    return game && !game->isOver() ? std::optional(Match(*game, ranking)) : std::nullopt;
}

void savePausedGame(Store& store, const Match& match) {
    std::array<std::uint8_t, Store::kMaxRecordSize> buffer{};
    ByteWriter writer(buffer);
    writer(kPausedGameVersion, match.ranking);
    match.game.write(writer);
    store.write(kPausedGameRecord, writer.written());
}

void dropPausedGame(Store& store) {
    if (!store.read(kPausedGameRecord).empty())
        store.write(kPausedGameRecord, {});
}

} // namespace brick::snake
