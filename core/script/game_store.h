#pragma once

#include "core/engine/platform.h"
#include "core/pack/pack_view.h"
#include "core/script/api/saved_data.h"

namespace brick::script {

/// What one game keeps in the phone's store.
class GameStore {
public:
    GameStore(Store& store, const PackView& pack);

    TopScores topScores() const;
    /// Gives its place, from 0; none if it is too low.
    std::optional<int> addTopScore(int score);

    void read(SavedData& saved) const;
    void write(const SavedData& saved);

private:
    Store::RecordId idOf(Store::Kind kind) const;

    Store& store_;
    std::uint32_t number_;
};

} // namespace brick::script
