#include "handheld/host/backup.h"

#include "core/engine/crc32.h"
#include "core/pack/pack_view.h"
#include "handheld/storage/record_log.h"
#include "support/file_store.h"
#include "support/files.h"

#include <QCoreApplication>
#include <QDataStream>
#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace brick::handheld {
namespace {

struct Backups {
    Q_DECLARE_TR_FUNCTIONS(Backups)
};

// The magic, then big-endian: version, the pack's size and bytes, the records' size and bytes, their CRC-32.
constexpr QByteArrayView kBackupMagic = "BRICKBACKUP\n";
constexpr quint32 kBackupVersion = 1;

quint32 checksumOf(const Backup& backup) {
    return crc32(asSpan(backup.records), crc32(asSpan(backup.pack)));
}

} // namespace

QByteArray writeBackup(const Backup& backup) {
    QByteArray file = kBackupMagic.toByteArray();
    QDataStream stream(&file, QIODevice::Append);
    stream << kBackupVersion;
    for (const QByteArray& part : {backup.pack, backup.records})
        stream.writeBytes(part.constData(), part.size());
    stream << checksumOf(backup);
    return file;
}

Result<Backup> readBackup(const QByteArray& file) {
    if (!file.startsWith(kBackupMagic))
        return Problem{Backups::tr("this is not a backup of a handheld")};
    QDataStream stream(file.sliced(kBackupMagic.size()));
    quint32 version = 0;
    stream >> version;
    if (version > kBackupVersion)
        return Problem{Backups::tr("this backup needs a newer Brickphone")};
    Backup backup;
    quint32 checksum = 0;
    stream >> backup.pack >> backup.records >> checksum;
    if (stream.status() != QDataStream::Ok || checksum != checksumOf(backup) ||
        !(backup.pack.isEmpty() || PackView::open(asSpan(backup.pack))) ||
        !storage::RecordLog::areSoundEntries(asSpan(backup.records)))
        return Problem{Backups::tr("the backup is damaged")};
    return backup;
}

Result<Backup> readBackupFile(const QString& path) {
    const auto bytes = readFile(path, storage::Flash::kSize);
    if (!bytes)
        return bytes.problem();
    const auto backup = readBackup(*bytes);
    return backup ? backup : backup.problem().inFile(path);
}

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
        name.left(40).split(QRegularExpression(uR"([^\p{L}\p{N}]+)"_qs), Qt::SkipEmptyParts);
    return words.isEmpty() ? u"handheld"_qs : words.join(u'-');
}

Result<QString> putAside(const QString& name, QStringView suffix, const QByteArray& bytes) {
    // Named by content, so that the same thing is kept once and different things never collide.
    const QString fileName =
        u"%1-%2.%3"_qs.arg(fileNameFor(name), QString::number(crc32(asSpan(bytes)), 16), suffix);
    const QDir usual(dataFolder() + u"/backups"_qs);
    if (usual.mkpath(u"."_qs) && writeFile(usual.filePath(fileName), bytes))
        return usual.filePath(fileName);

    QTemporaryDir spare(QDir::temp().filePath(u"brickphone-backup-XXXXXX"_qs));
    if (!spare.isValid() || !writeFile(spare.filePath(fileName), bytes))
        return Problem{.cause =
                           Backups::tr("no backup could be written here, so the board was left as it is"),
                       .file = usual.path()};
    spare.setAutoRemove(false);
    return spare.filePath(fileName);
}

Task<QString> backUpAside(Board& board) {
    const Backup backup = co_await backUp(board);
    const QString path = orThrow(putAside(board.info().pack, Backup::kSuffix, writeBackup(backup)));
    co_return Backups::tr("What the board held is kept in %1.").arg(path);
}

} // namespace brick::handheld
