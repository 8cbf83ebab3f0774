#pragma once

#include "handheld/host/board.h"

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

Task<Backup> backUp(Board& board);
/// Replaces all that the board holds. Call backUpAside() first.
Task<> restore(Board& board, Backup backup);

/// A pack's name, with nothing in it that a file's should not have.
QString fileNameFor(const QString& name);
/// Keeps what is about to be overwritten in the backups folder, and gives the file's path.
Result<QString> putAside(const QString& name, QStringView suffix, const QByteArray& bytes);
/// Gives a sentence that says where it went.
Task<QString> backUpAside(Board& board);

} // namespace brick::handheld
