#pragma once

#include "core/phone/playthrough.h"
#include "core/snake/game.h"

namespace brick::snake {

/// The ten best scores of one maze under one set of rules, best first.
class ScoreTable {
public:
    static constexpr int kSize = 10;
    using Entry = ScoreEntry;

    /// A hash of what is played, so that renaming or reordering keeps a table and editing starts a new one.
    /// A field that a later version adds counts only when it is not at its default.
    static std::uint32_t idOf(const Rules& rules, const Maze& maze);
    static ScoreTable load(Store& store, std::uint32_t id);
    /// Enters a finished game; none if it is not among the ten. One that `wasPaused` may have been finished
    /// in another running copy too, and then only the better score stands.
    static std::optional<Placing> submit(Store& store, const Game& game, bool wasPaused = false);

    std::span<const Entry> entries() const { return {entries_.data(), count_}; }

private:
    Record save() const;

    std::array<Entry, kSize> entries_{};
    std::size_t count_ = 0;
};

} // namespace brick::snake
