#include "handheld/host/backup.h"

#include "core/engine/crc32.h"
#include "core/pack/pack_view.h"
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
    // One that the board calls damaged may only be under suspicion; one that is, no board would take back.
    if (!PackView::open(asSpan(backup.pack)))
        backup.pack.clear();
    backup.records =
        co_await board.download(link::Region::Records, Backups::tr("Backing up scores and settings"));
    co_return backup;
}

Task<> restore(Board& board, Backup backup) {
    co_await board.upload(link::Region::Pack, backup.pack, Backups::tr("Restoring the pack"));
    co_await board.upload(link::Region::Records, backup.records,
                          Backups::tr("Restoring scores and settings"));
}

QString fileNameFor(const QString& name) {
    const QStringList words =
        name.left(40).split(QRegularExpression(uR"([^\p{L}\p{N}]+)"_s), Qt::SkipEmptyParts);
    return words.isEmpty() ? u"handheld"_s : words.join(u'-');
}

Result<QString> putAside(const QString& name, QStringView suffix, const QByteArray& bytes) {
    // Named by content, so that the same thing is kept once and different things never collide.
    const QString fileName =
        u"%1-%2.%3"_s.arg(fileNameFor(name), QString::number(crc32(asSpan(bytes)), 16), suffix);
    const QDir usual(dataFolder() + u"/backups"_s);
    if (usual.mkpath(u"."_s) && writeFile(usual.filePath(fileName), bytes))
        return usual.filePath(fileName);

    QTemporaryDir spare(QDir::temp().filePath(u"brickphone-backup-XXXXXX"_s));
    if (!spare.isValid() || !writeFile(spare.filePath(fileName), bytes))
        return Problem{.cause =
                           Backups::tr("no backup could be written here, so the board was left as it is"),
                       .file = usual.path()};
    spare.setAutoRemove(false);
    return spare.filePath(fileName);
}

Task<QString> backUpAside(Board& board) {
    const Backup backup = co_await backUp(board);
    const QString path = orFail(putAside(board.info().pack, Backup::kSuffix, writeBackup(backup)));
    co_return Backups::tr("What the board held is kept in %1.").arg(path);
}

} // namespace brick::handheld
