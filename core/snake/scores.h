#pragma once

#include "core/engine/store.h"
#include "core/snake/game.h"

namespace brick::snake {

/// The ten best scores of one maze under one set of rules, best first.
class ScoreTable {
public:
    static constexpr int kSize = 10;

    struct Entry {
        std::int32_t score = 0;
        std::uint8_t level = 0;
        /// With the score, this names the game's replay.
        std::uint32_t seed = 0;

        friend constexpr bool operator==(Entry, Entry) = default;
    };

    /// A hash of what is played, so that renaming or reordering keeps a table and editing starts a new one.
    static std::uint32_t idOf(const Rules& rules, const Maze& maze);

    static ScoreTable load(Store& store, std::uint32_t id);
    /// Enters a finished game and gives its place, from 0; none if it is not among the ten.
    static std::optional<int> submit(Store& store, const Game& game);

    std::span<const Entry> entries() const { return {entries_.data(), count_}; }

private:
    template <class Self, class Archive>
    static bool transferTable(Self& table, Archive& archive);

    std::array<Entry, kSize> entries_{};
    std::uint8_t count_ = 0;
};

} // namespace brick::snake
