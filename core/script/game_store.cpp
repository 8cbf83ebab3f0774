#include "core/script/game_store.h"

#include "core/engine/crc32.h"
#include "core/script/game.h"

#include <algorithm>
#include <tuple>

namespace brick::script {
namespace {

constexpr std::uint8_t kOnlyTag = 1;

} // namespace

GameStore::GameStore(Store& store, const PackView& pack)
    : store_(store), number_(crc32(std::string_view("game"), crc32(pack.identity()))) {}

Store::RecordId GameStore::idOf(Store::Kind kind) const {
    return {kind, number_, kAppId};
}

TopScores GameStore::topScores() const {
    const Record record(store_.read(idOf(Store::Kind::Scores)));
    TopScores scores{};
    std::apply([&](auto&... score) { record.fields()(kOnlyTag, score...); }, scores);
    return scores;
}

std::optional<int> GameStore::addTopScore(int score) {
    const StoreLock lock(store_);
    TopScores scores = topScores();
    const int place = int(std::ranges::count_if(scores, [score](int other) { return other >= score; }));
    if (place == int(scores.size()))
        return std::nullopt;
    std::copy_backward(scores.begin() + place, scores.end() - 1, scores.end());
    scores[place] = score;
    const auto write = [&](TagWriter& fields) {
        std::apply([&](auto... each) { fields(kOnlyTag, each...); }, scores);
    };
    store_.write(idOf(Store::Kind::Scores), Record::of(write).bytes());
    return place;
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
