#pragma once

#include "handheld/host/backup_file.h"
#include "handheld/host/board.h"

namespace brick::handheld {

Task<Backup> backUp(Board& board);
/// A sentence about what `backup` cannot restore; empty if it can restore everything.
QString warningAbout(const Backup& backup);
/// Makes a safety copy, then replaces the pack and the records together or not at all. A pack that the backup
/// lacks is not erased. Gives a report.
Task<QString> restoreFromFile(Board& board, QString path);

/// Where safety copies go.
QString backupsFolder();
/// A pack's name, without the characters that a file name should not have.
QString fileNameFor(const QString& name);
/// Keeps what is about to be overwritten in the backups folder, and gives the file's path.
Result<QString> saveSafetyCopy(const QString& name, QStringView suffix, const QByteArray& bytes);
/// The same for a backup just made of `board`. Gives a sentence that says where it is, or throws.
QString saveBackupCopy(const Board& board, const Backup& backup);

} // namespace brick::handheld
