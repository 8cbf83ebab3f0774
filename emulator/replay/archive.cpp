#include "emulator/replay/archive.h"

#include "emulator/replay/replay_file.h"
#include "support/files.h"
#include "support/literals.h"

#include <QDateTime>
#include <QDir>

namespace brick::replay {
namespace {

Result<> fileAway(const QString& path, const Replay& replay) {
    return writeFileAndFolders(path, toBytes(replay));
}

} // namespace

QString Archive::pathOf(Slot slot) const {
    return folder_ + (slot == Slot::Paused ? u"/paused"_s : u"/quick-save"_s) + kSuffix.toString();
}

QString Archive::folderOf(Shelf shelf) const {
    return folder_ + (shelf == Shelf::TopScores ? u"/top"_s : u"/recent"_s);
}

Result<> Archive::put(Slot slot, const Replay& replay) const {
    return fileAway(pathOf(slot), replay);
}

Result<Replay> Archive::get(Slot slot) const {
    return readReplayFile(pathOf(slot));
}

bool Archive::has(Slot slot) const {
    return QFile::exists(pathOf(slot));
}

Result<> Archive::addRecent(const Replay& replay) const {
    const QString name = QDateTime::currentDateTimeUtc().toString(u"yyyyMMdd-HHmmss-zzz-") +
                         QString::number(replay.start().setup().seed) + kSuffix.toString();
    auto written = fileAway(folderOf(Shelf::Recent) + u'/' + name, replay);
    for (const QString& old : files(Shelf::Recent).mid(kRecentGames))
        QFile::remove(old);
    return written;
}

Result<> Archive::addTopScore(const Replay& replay, Store& store) const {
    const snake::Setup& setup = replay.start().setup();
    const std::uint32_t table = snake::ScoreTable::idOf(setup.rules, setup.maze);
    const auto nameOf = [table](std::int32_t score, std::uint32_t seed) {
        return QString::asprintf("%08x-%d-%u", table, score, seed) + kSuffix.toString();
    };
    QDir folder(folderOf(Shelf::TopScores));
    auto written = fileAway(folder.filePath(nameOf(replay.end().score(), setup.seed)), replay);

    // Listed before the table is read, so that a replay which another copy adds meanwhile is not taken for
    // stale.
    QStringList stale =
        folder.entryList({QString::asprintf("%08x-*", table) + kSuffix.toString()}, QDir::Files);
    const snake::ScoreTable scores = snake::ScoreTable::load(store, table);
    for (const snake::ScoreTable::Entry& entry : scores.entries())
        stale.removeOne(nameOf(entry.score, entry.seed));
    // A table that is not full has pushed nothing out: it was damaged, and its old replays are all that is
    // left.
    if (scores.entries().size() == snake::ScoreTable::kSize)
        for (const QString& name : stale)
            if (name.section(u'-', 1, 1).toInt() <= scores.entries().back().score)
                folder.remove(name);
    return written;
}

QStringList Archive::files(Shelf shelf) const {
    const QDir::SortFlags order = shelf == Shelf::Recent ? QDir::Name | QDir::Reversed : QDir::Time;
    QStringList paths;
    for (const QFileInfo& file :
         QDir(folderOf(shelf)).entryInfoList({u'*' + kSuffix.toString()}, QDir::Files, order))
        paths += file.filePath();
    return paths;
}

} // namespace brick::replay
