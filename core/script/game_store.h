#pragma once

#include "core/engine/platform.h"
#include "core/pack/pack_view.h"
#include "core/script/api/saved_data.h"
#include "core/storage/score_list.h"

namespace brick::script {

/// What one game keeps in the phone's store.
class GameStore {
public:
    GameStore(Store& store, const PackView& pack);

    ScoreList scoreList() const { return {store_, idOf(Store::Kind::Scores)}; }
    TopScores topScores() const;
    /// Gives its place, from 0; none if it is too low.
    std::optional<int> addTopScore(int score);
    /// Puts `initials` on a score that was added.
    void sign(int score, Initials initials);

    void read(SavedData& saved) const;
    void write(const SavedData& saved);

private:
    Store::RecordId idOf(Store::Kind kind) const;

    Store& store_;
    std::uint32_t number_;
};

} // namespace brick::script
