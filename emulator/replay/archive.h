#pragma once

#include "core/snake/scores.h"
#include "emulator/replay/replay.h"
#include "support/file_store.h"
#include "support/literals.h"

namespace brick::replay {

/// The replays that are kept unasked: one for each top score, the latest games, the paused game and the quick
/// save.
class Archive {
public:
    static constexpr int kRecentGames = 30;

    enum class Slot { Paused, QuickSave };
    enum class Shelf { TopScores, Recent };

    explicit Archive(QString folder = dataFolder() + u"/replays"_s) : folder_(std::move(folder)) {}

    Result<> put(Slot slot, const Replay& replay) const;
    Result<Replay> get(Slot slot) const;
    bool has(Slot slot) const;

    /// Drops the oldest beyond kRecentGames.
    Result<> addRecent(const Replay& replay) const;
    /// Drops the replay of the score that this one pushed out of the table, which is read from `store`.
    Result<> addTopScore(const Replay& replay, Store& store) const;

    /// Paths, newest first.
    QStringList files(Shelf shelf) const;

private:
    QString pathOf(Slot slot) const;
    QString folderOf(Shelf shelf) const;

    QString folder_;
};

} // namespace brick::replay
