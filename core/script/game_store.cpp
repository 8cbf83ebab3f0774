#include "core/script/game_store.h"

#include "core/engine/crc32.h"
#include "core/script/game.h"

#include <algorithm>

namespace brick::script {
namespace {

constexpr std::uint8_t kOnlyTag = 1;

} // namespace

GameStore::GameStore(Store& store, const PackView& pack)
    : store_(store), number_(crc32("game", crc32(pack.identity()))) {}

Store::RecordId GameStore::idOf(Store::Kind kind) const {
    return {kind, number_, kAppId};
}

TopScores GameStore::topScores() const {
    const ScoreList best = scoreList();
    TopScores scores{};
    std::ranges::transform(best.entries(), scores.begin(), &ScoreEntry::score);
    return scores;
}

std::optional<int> GameStore::addTopScore(int score) {
    const auto placing = ScoreList::enter(store_, idOf(Store::Kind::Scores), {score});
    return placing ? std::optional(placing->place) : std::nullopt;
}

void GameStore::sign(int score, Initials initials) {
    ScoreList::sign(store_, idOf(Store::Kind::Scores), {.score = score, .initials = initials});
}

void GameStore::read(SavedData& saved) const {
    const Record record(store_.read(idOf(Store::Kind::Progress)));
    TagReader fields = record.fields();
    saved.read(fields, kOnlyTag);
}

void GameStore::write(const SavedData& saved) {
    const Record record = Record::of([&](TagWriter& fields) { saved.write(fields, kOnlyTag); });
    store_.write(idOf(Store::Kind::Progress), record.bytes());
}

} // namespace brick::script
