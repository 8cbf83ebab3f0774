#pragma once

#include "core/phone/playthrough.h"
#include "core/snake/game.h"

namespace brick::snake {

/// The ten best scores of one maze under one set of rules.
class ScoreTable : public ScoreList {
public:
    using ScoreList::ScoreList;

    /// A hash of what is played, so that renaming or reordering keeps a table and editing starts a new one.
    /// A field that a later version adds counts only when it is not at its default.
    static std::uint32_t idOf(const Rules& rules, const Maze& maze);
    static ScoreTable load(Store& store, std::uint32_t id) { return {store, recordOf(id)}; }
    /// Enters a finished game, as ScoreList::enter() does.
    static std::optional<Placing> submit(Store& store, const Game& game, bool wasPaused = false);
    /// Puts `initials` on the entry that submit() made.
    static void sign(Store& store, const Game& game, Initials initials);

private:
    static Store::RecordId recordOf(std::uint32_t id) { return {Store::Kind::Scores, id, kAppId}; }
};

} // namespace brick::snake
