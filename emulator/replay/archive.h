#pragma once

#include "core/replay/replay.h"
#include "support/file_store.h"
#include "support/literals.h"

namespace brick::replay {

/// The folder of replays that are kept unasked, which running copies share: one for each top score, the
/// latest games, the paused games and the save slots.
class Archive {
public:
    static constexpr int kRecentGames = 30;

    explicit Archive(QString folder = dataFolder() + u"/replays"_s) : folder_(std::move(folder)) {}

    /// Snake has one set of slots for all packs, and each game in Lua has its own.
    QString slotPath(int slot, const PackView& pack) const;
    /// Where the replay that leads to the paused `game` belongs.
    QString pausedPath(const Record& game) const;
    /// Where version 1, which had one paused game, kept that one's.
    QString oldPausedPath() const;

    Result<> addPaused(const Replay& replay, const Record& game) const;
    /// Drops the oldest beyond kRecentGames. However often a game is rewound, it keeps one practice ending.
    Result<> addRecent(const Replay& replay, bool isRanked) const;
    /// Drops the replay of the score that this one pushed out of the table.
    Result<> addTopScore(const Replay& replay, const Placing& placing) const;

    /// Paths, newest first.
    QStringList recentGames() const;
    QStringList topScores() const;

private:
    QString folder_;
};

} // namespace brick::replay
