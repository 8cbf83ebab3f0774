#include "handheld/host/contents.h"

#include "core/pack/builtin.h"
#include "core/script/script_app.h"
#include "core/snake/scores.h"
#include "handheld/storage/record_log.h"
#include "support/bytes.h"

#include <QSet>

#include <map>

namespace brick::handheld {
namespace {

/// A board's records, to be read only.
class CopiedRecords final : public Store {
public:
    explicit CopiedRecords(const QByteArray& entries) {
        for (storage::Bytes rest = asSpan(entries); const auto entry = storage::RecordLog::takeEntry(rest);)
            records_[entry->first] = entry->second;
    }

    storage::Bytes read(RecordId id) override {
        const auto found = records_.find(id);
        return found == records_.end() ? storage::Bytes() : found->second;
    }
    void write(RecordId /*id*/, storage::Bytes /*bytes*/) override {}

    int tableCount() const {
        return int(std::ranges::count_if(records_, [](const auto& record) {
            return record.first.kind == Kind::Scores && !record.second.empty();
        }));
    }

private:
    std::map<RecordId, storage::Bytes> records_;
};

} // namespace

Contents contentsOf(const Backup& backup) {
    const PackView builtin = openBuiltinPack();
    const PackView pack = PackView::open(asSpan(backup.pack)).value_or(builtin).completedBy(builtin);
    CopiedRecords records(backup.records);
    Contents contents{.packName = toQString(pack.name()),
                      .settings =
                          *StoredSettings<PhoneSettings>(records, {Store::Kind::Settings, 1, Phone::kId})};
    if (script::isGame(pack)) {
        NamedScores table{contents.packName};
        for (const ScoreList list = script::GameStore(records, pack).scoreList();
             const ScoreEntry& entry : list.entries())
            table.entries += entry;
        if (!table.entries.isEmpty())
            contents.scores += table;
    } else {
        // Copies of a maze or a mode share one table.
        QSet<quint32> seen;
        for (int mode = 0; mode < pack.count(AssetKind::Mode); ++mode) {
            for (int maze = 0; maze < pack.count(AssetKind::Maze); ++maze) {
                const quint32 id = snake::ScoreTable::idOf(pack.mode(mode), pack.maze(maze));
                const auto table = snake::ScoreTable::load(records, id);
                if (table.entries().empty() || seen.contains(id))
                    continue;
                seen += id;
                contents.scores += {toQString(pack.nameOf(AssetKind::Mode, mode)),
                                    toQString(pack.nameOf(AssetKind::Maze, maze)),
                                    {table.entries().begin(), table.entries().end()}};
            }
        }
    }
    contents.otherTables = records.tableCount() - int(contents.scores.size());
    return contents;
}

} // namespace brick::handheld
