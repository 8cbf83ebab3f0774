#pragma once

#include "handheld/host/backup_file.h"
#include "handheld/host/board.h"

namespace brick::handheld {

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
