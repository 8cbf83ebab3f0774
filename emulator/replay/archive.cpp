#include "emulator/replay/archive.h"

#include "core/engine/crc32.h"
#include "core/script/game.h"
#include "emulator/replay/replay_file.h"
#include "support/bytes.h"
#include "support/file_lock.h"
#include "support/files.h"

#include <QDateTime>
#include <QDir>

namespace brick::replay {
namespace {

constexpr QStringView kTimeFormat = u"yyyyMMdd-HHmmss-zzz";

QStringList replaysIn(const QString& folder, const QString& pattern, QDir::SortFlags order) {
    QStringList paths;
    for (const QFileInfo& file :
         QDir(folder).entryInfoList({pattern + kSuffix.toString()}, QDir::Files, order))
        paths += file.filePath();
    return paths;
}

void removeAll(const QStringList& paths) {
    for (const QString& path : paths)
        QFile::remove(path);
}

/// Now, or just after the newest in `paths` if the clock has been set back, so that names sort by age.
QString nextTime(const QStringList& paths) {
    const QString newest = QFileInfo(paths.value(0)).fileName().left(kTimeFormat.size());
    const QDateTime after = QDateTime::fromString(newest + u'Z', kTimeFormat.toString() + u't').addMSecs(1);
    const QDateTime now = QDateTime::currentDateTimeUtc();
    return (after.isValid() && after > now ? after : now).toString(kTimeFormat);
}

} // namespace

QString Archive::slotPath(int slot, const PackView& pack) const {
    QString name = u"/quick-save"_s;
    if (script::isGame(pack))
        name += QString::asprintf("-%08x", crc32(asSpan(toQString(pack.name()).toUtf8())));
    if (slot > 1)
        name += u"-%1"_s.arg(slot);
    return folder_ + name + kSuffix.toString();
}

QString Archive::pausedPath(const Record& game) const {
    return folder_ + QString::asprintf("/paused/%08x", crc32(game.bytes())) + kSuffix.toString();
}

QString Archive::oldPausedPath() const {
    return folder_ + u"/paused"_s + kSuffix.toString();
}

Result<> Archive::addPaused(const Replay& replay, const Record& game) const {
    // Those of games that were ended from the menu stay behind.
    removeAll(replaysIn(folder_ + u"/paused"_s, u"*"_s, QDir::Time).mid(kRecentGames));
    return writeFileAndFolders(pausedPath(game), toBytes(replay));
}

Result<> Archive::addRecent(const Replay& replay, bool isRanked) const {
    const QString folder = folder_ + u"/recent/"_s;
    QDir().mkpath(folder);
    const FileLock lock(folder + u"game"_s);
    const QString game = u'-' + QString::number(replay.seed) + (isRanked ? u""_s : u"-practice"_s);
    const QStringList superseded = isRanked ? QStringList() : replaysIn(folder, u'*' + game, QDir::NoSort);
    auto written =
        writeFileAndFolders(folder + nextTime(recentGames()) + game + kSuffix.toString(), toBytes(replay));
    if (written) {
        removeAll(superseded);
        removeAll(recentGames().mid(kRecentGames));
    }
    return written;
}

Result<> Archive::addTopScore(const Replay& replay, const Placing& placing) const {
    const auto pathOf = [&](std::int32_t score, std::uint32_t seed) {
        return folder_ + QString::asprintf("/top/%08x-%d-%u", placing.table, score, seed) +
               kSuffix.toString();
    };
    if (placing.pushedOut)
        QFile::remove(pathOf(placing.pushedOut->score, placing.pushedOut->seed));
    return writeFileAndFolders(pathOf(replay.score, replay.seed), toBytes(replay));
}

QStringList Archive::recentGames() const {
    // Only names of our own, since the oldest are deleted.
    return replaysIn(folder_ + u"/recent"_s, u"[0-9]*-[0-9]*-[0-9]*-*"_s, QDir::Name | QDir::Reversed);
}

QStringList Archive::topScores() const {
    return replaysIn(folder_ + u"/top"_s, u"*"_s, QDir::Time);
}

} // namespace brick::replay
