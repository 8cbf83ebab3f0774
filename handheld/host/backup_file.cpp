#include "handheld/host/backup_file.h"

#include "core/engine/crc32.h"
#include "core/pack/pack_view.h"
#include "handheld/storage/record_log.h"
#include "support/bytes.h"
#include "support/files.h"

#include <QCoreApplication>
#include <QDataStream>

namespace brick::handheld {
namespace {

struct BackupFile {
    Q_DECLARE_TR_FUNCTIONS(BackupFile)
};

// The magic, then big-endian: version, the pack's size and bytes, the records' size and bytes, their CRC-32.
constexpr QByteArrayView kBackupMagic = "BRICKBACKUP\n";
constexpr quint32 kBackupVersion = 2;

quint32 checksumOf(const Backup& backup) {
    return crc32(asSpan(backup.records), crc32(asSpan(backup.pack)));
}

} // namespace

bool Backup::isPackDamaged() const {
    return !pack.isEmpty() && !PackView::open(asSpan(pack));
}

QByteArray writeBackup(const Backup& backup) {
    QByteArray file = kBackupMagic.toByteArray();
    QDataStream stream(&file, QDataStream::Append);
    stream << kBackupVersion;
    for (const QByteArray& part : {backup.pack, backup.records})
        stream.writeBytes(part.constData(), part.size());
    stream << checksumOf(backup);
    return file;
}

Result<Backup> readBackup(const QByteArray& file) {
    if (!file.startsWith(kBackupMagic))
        return Problem{BackupFile::tr("this is not a backup of a handheld")};
    QDataStream stream(file.sliced(kBackupMagic.size()));
    quint32 version = 0;
    stream >> version;
    if (version > kBackupVersion)
        return Problem{BackupFile::tr("this backup needs a newer Brickphone")};
    Backup backup;
    quint32 checksum = 0;
    stream >> backup.pack >> backup.records >> checksum;
    if (version == 0 || stream.status() != QDataStream::Ok || checksum != checksumOf(backup) ||
        !storage::RecordLog::areValidEntries(asSpan(backup.records)))
        return Problem{BackupFile::tr("the backup is damaged")};
    backup.mayLackPack = version == 1 && backup.pack.isEmpty();
    return backup;
}

Result<Backup> readBackupFile(const QString& path) {
    const auto bytes = readFile(path, storage::Flash::kSize);
    if (!bytes)
        return bytes.problem();
    const auto backup = readBackup(*bytes);
    return backup ? backup : backup.problem().inFile(path);
}

} // namespace brick::handheld
