#include "handheld/host/backup.h"

#include "core/engine/crc32.h"
#include "support/file_store.h"
#include "support/files.h"
#include "support/literals.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace brick::handheld {
namespace {

struct Backups {
    Q_DECLARE_TR_FUNCTIONS(Backups)
};

} // namespace

Task<Backup> backUp(Board& board) {
    co_await board.greet();
    Backup backup;
    if (board.info().packState != link::PackState::BuiltIn)
        backup.pack = co_await board.download(link::Region::Pack, Backups::tr("Backing up the pack"));
    backup.records =
        co_await board.download(link::Region::Records, Backups::tr("Backing up scores and settings"));
    co_return backup;
}

QString warningAbout(const Backup& backup) {
    return backup.isPackDamaged()
               ? Backups::tr("The pack on the board is damaged. The backup holds its bytes, "
                             "but can restore only the scores and settings.")
               : QString();
}

Task<QString> restoreFromFile(Board& board, QString path) {
    const Backup backup = orFail(readBackupFile(path));
    const Backup held = co_await backUp(board);
    const bool keepsPack = backup.isPackDamaged() || (backup.mayLackPack && !held.pack.isEmpty());
    // Sending the same pack again makes a board load one that it has stopped loading after restarts.
    const bool needsPack =
        !keepsPack && (backup.pack != held.pack || board.info().packState == link::PackState::Damaged);
    if (needsPack) {
        if (const auto dropped = co_await board.droppedScores(); !dropped)
            fail({Backups::tr("The board's firmware cannot restore a pack and scores in one step. Flash the "
                              "firmware first; pack and scores stay.")});
    }

    const QString copy = u' ' + saveBackupCopy(board, held);
    QString done = Backups::tr("The pack, scores and settings were restored.");
    if (keepsPack)
        done =
            backup.isPackDamaged()
                ? Backups::tr("The scores and settings were restored. The pack in the backup is damaged, so "
                              "the board keeps its own.")
                : Backups::tr("The scores and settings were restored. The backup has no pack, so the board "
                              "keeps its own.");
    const StateNotes notes{
        Backups::tr(
            "The board holds either the restored backup or all that it had before, never a mixture.") +
            copy,
        done + copy};
    board.setStateNote(Board::unchangedNote() + copy);
    if (needsPack)
        co_await board.uploadBoth(backup.pack, backup.records, Backups::tr("Restoring"), notes);
    else
        co_await board.upload(link::Region::Records, backup.records, Backups::tr("Restoring"), notes);
    co_return notes.committed;
}

QString backupsFolder() {
    return dataFolder() + u"/backups"_s;
}

QString fileNameFor(const QString& name) {
    const QStringList words =
        name.left(40).split(QRegularExpression(uR"([^\p{L}\p{N}]+)"_s), Qt::SkipEmptyParts);
    return words.isEmpty() ? u"handheld"_s : words.join(u'-');
}

Result<QString> saveSafetyCopy(const QString& name, QStringView suffix, const QByteArray& bytes) {
    // Named by content, so that the same thing is kept once and different things never collide.
    const QString fileName =
        u"%1-%2.%3"_s.arg(fileNameFor(name), QString::number(crc32(asSpan(bytes)), 16), suffix);
    const QDir usual(backupsFolder());
    if (usual.mkpath(u"."_s) && writeFile(usual.filePath(fileName), bytes))
        return usual.filePath(fileName);

    QTemporaryDir spare(QDir::temp().filePath(u"brickphone-backup-XXXXXX"_s));
    if (!spare.isValid() || !writeFile(spare.filePath(fileName), bytes))
        return Problem{.cause = Backups::tr("no backup could be written here, so nothing was replaced"),
                       .file = usual.path()};
    spare.setAutoRemove(false);
    return spare.filePath(fileName);
}

QString saveBackupCopy(const Board& board, const Backup& backup) {
    const QString path = orFail(saveSafetyCopy(board.info().pack, Backup::kSuffix, writeBackup(backup)));
    return Backups::tr("What the board held is kept in %1.").arg(path);
}

} // namespace brick::handheld
