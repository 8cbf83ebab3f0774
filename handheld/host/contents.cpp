#include "handheld/host/contents.h"

#include "core/pack/builtin.h"
#include "core/phone/phone.h"
#include "core/script/game.h"
#include "core/script/game_store.h"
#include "core/snake/scores.h"
#include "handheld/storage/record_log.h"
#include "support/bytes.h"

#include <map>
#include <set>

namespace brick::handheld {
namespace {

/// A board's records, to be read only.
class CopiedRecords final : public Store {
public:
    explicit CopiedRecords(const QByteArray& entries) {
        for (ByteSpan rest = asSpan(entries); const auto entry = storage::RecordLog::takeEntry(rest);)
            records_[entry->first] = entry->second;
    }

    ByteSpan read(RecordId id) override {
        const auto found = records_.find(id);
        return found == records_.end() ? ByteSpan() : found->second;
    }
    void write(RecordId /*id*/, ByteSpan /*bytes*/) override {}

    int tableCount() const {
        return int(std::ranges::count_if(records_, [](const auto& record) {
            return record.first.kind == Kind::Scores && !record.second.empty();
        }));
    }

private:
    std::map<RecordId, ByteSpan> records_;
};

} // namespace

QList<NamedScores> scoreTablesOf(Store& store, const PackView& pack) {
    QList<NamedScores> tables;
    const auto add = [&](std::string_view mode, std::string_view maze, const ScoreList& list) {
        if (!list.entries().empty())
            tables += {toQString(mode), toQString(maze), {list.entries().begin(), list.entries().end()}};
    };
    if (script::isGame(pack)) {
        add(pack.name(), {}, script::GameStore(store, pack).scoreList());
        return tables;
    }
    // Copies of a maze or a mode share one table.
    std::set<quint32> seen;
    for (int mode = 0; mode < pack.count(AssetKind::Mode); ++mode) {
        const Rules rules = pack.mode(mode);
        for (int maze = 0; maze < pack.count(AssetKind::Maze); ++maze)
            if (const quint32 id = snake::ScoreTable::idOf(rules, pack.maze(maze)); seen.insert(id).second)
                add(pack.nameOf(AssetKind::Mode, mode), pack.nameOf(AssetKind::Maze, maze),
                    snake::ScoreTable::load(store, id));
    }
    return tables;
}

Contents contentsOf(const Backup& backup) {
    const PackView builtin = openBuiltinPack();
    const PackView pack = PackView::open(asSpan(backup.pack)).value_or(builtin).completedBy(builtin);
    CopiedRecords records(backup.records);
    const QList<NamedScores> tables = scoreTablesOf(records, pack);
    return {toQString(pack.name()), tables, records.tableCount() - int(tables.size()),
            *StoredSettings<PhoneSettings>(records, {Store::Kind::Settings, 1, Phone::kId})};
}

} // namespace brick::handheld
