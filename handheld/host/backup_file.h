#pragma once

#include "support/result.h"

#include <QByteArray>

namespace brick::handheld {

/// All that a board holds of its owner's.
struct Backup {
    static constexpr QStringView kSuffix = u"brickbackup";

    /// The body of the pack's slot; empty for the built-in pack.
    QByteArray pack;
    /// Settings, scores and the saved game.
    QByteArray records;

    friend bool operator==(const Backup&, const Backup&) = default;
};

QByteArray writeBackup(const Backup& backup);
Result<Backup> readBackup(const QByteArray& file);
Result<Backup> readBackupFile(const QString& path);

} // namespace brick::handheld
