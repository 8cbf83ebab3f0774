#pragma once

#include "support/result.h"

#include <QByteArray>

namespace brick::handheld {

/// The user's data on a board.
struct Backup {
    static constexpr QStringView kSuffix = u"brickbackup";

    /// The body of the pack's slot, even if it is damaged. Empty for the built-in pack.
    QByteArray pack;
    /// Settings, scores and the paused game.
    QByteArray records;
    /// Version 1 of the file left out a damaged pack, so there an empty `pack` may not mean the built-in one.
    bool mayLackPack = false;

    bool isPackDamaged() const;
};

QByteArray writeBackup(const Backup& backup);
Result<Backup> readBackup(const QByteArray& file);
Result<Backup> readBackupFile(const QString& path);

} // namespace brick::handheld
