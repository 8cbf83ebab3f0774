#include "core/snake/paused_game.h"

namespace brick::snake {
namespace {

constexpr std::uint8_t kPausedGameVersion = 1;
constexpr Store::RecordId kPausedGameRecord{Store::Kind::SavedGame};

} // namespace

std::optional<Match> loadPausedGame(Store& store) {
    ByteReader reader(store.read(kPausedGameRecord));
    std::uint8_t version = 0;
    Stakes stakes{};
    reader(version, stakes);
    if (version != kPausedGameVersion || stakes > Stakes::Assisted)
        return std::nullopt;
    const auto game = Game::read(reader);
    return game && !game->isOver() ? std::optional(Match(*game, stakes)) : std::nullopt;
}

void savePausedGame(Store& store, const Match& match) {
    std::array<std::uint8_t, Store::kMaxRecordSize> buffer{};
    ByteWriter writer(buffer);
    writer(kPausedGameVersion, match.stakes);
    match.game.write(writer);
    store.write(kPausedGameRecord, writer.written());
}

void dropPausedGame(Store& store) {
    if (!store.read(kPausedGameRecord).empty())
        store.write(kPausedGameRecord, {});
}

} // namespace brick::snake
