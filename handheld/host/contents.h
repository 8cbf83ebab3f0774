#pragma once

// What a backup holds, in a form to show. For a board, back it up first: that works with any firmware.

#include "core/phone/playthrough.h"
#include "core/phone/settings.h"
#include "handheld/host/backup_file.h"

#include <QList>

namespace brick::handheld {

struct NamedScores {
    /// A game in Lua has one table, with the pack's name as its mode and no maze.
    QString mode;
    QString maze;
    /// Best first; never empty.
    QList<ScoreEntry> entries;
};

struct Contents {
    /// The built-in pack's, if the backup has no other or a damaged one.
    QString packName;
    /// The pack's tables that hold a score.
    QList<NamedScores> scores;
    /// Tables that belong to other packs, or to earlier versions of a maze.
    int otherTables = 0;
    PhoneSettings settings;
};

/// The tables of `pack` that hold a score. It must be complete.
QList<NamedScores> scoreTablesOf(Store& store, const PackView& pack);
Contents contentsOf(const Backup& backup);

} // namespace brick::handheld
