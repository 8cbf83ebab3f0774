#include "handheld/host/dropped_scores.h"

#include "core/pack/builtin.h"
#include "core/pack/pack_view.h"
#include "core/snake/scores.h"
#include "handheld/storage/record_log.h"
#include "support/literals.h"

#include <QCoreApplication>
#include <QHash>

namespace brick::handheld {
namespace {

struct ScoreRoom {
    Q_DECLARE_TR_FUNCTIONS(ScoreRoom)
};

/// Firmware that keeps no list has 48 KB for all of its records.
constexpr qsizetype kFullTablesOfOldFirmware = 460;

/// Initials make a full table a record of 128 bytes, with a header of 12.
constexpr qsizetype kFullTablesWithInitials = storage::RecordLog::kMaxScoreBytes / (128 + 12);

/// Each table that can be played in `pack`, by its id.
QHash<quint32, QString> tableNamesOf(const PackView& pack) {
    const PackView view = pack.completedBy(openBuiltinPack());
    QHash<quint32, QString> names;
    for (int mode = 0; mode < view.count(AssetKind::Mode); ++mode)
        for (int maze = 0; maze < view.count(AssetKind::Maze); ++maze)
            names.insert(snake::ScoreTable::idOf(view.mode(mode), view.maze(maze)),
                         u"“%1” (%2)"_s.arg(toQString(view.nameOf(AssetKind::Maze, maze)),
                                            toQString(view.nameOf(AssetKind::Mode, mode))));
    return names;
}

} // namespace

Task<QString> describeDroppedScores(Board& board) {
    const std::optional<DroppedScores> dropped = co_await board.droppedScores();
    if (!dropped || dropped->count == 0)
        co_return QString();
    const QByteArray image = co_await board.download(link::Region::Pack, ScoreRoom::tr("Reading the pack"));
    const auto names = tableNamesOf(PackView::open(asSpan(image)).value_or(openBuiltinPack()));
    QStringList named;
    for (const quint32 table : dropped->tables)
        if (names.contains(table))
            named += names[table];

    QStringList text(
        ScoreRoom::tr("The board ran out of room for scores. Tables dropped: %1.").arg(dropped->count));
    if (!named.isEmpty())
        text += ScoreRoom::tr("From this pack: %1.").arg(named.join(u", "));
    if (const qsizetype others = dropped->tables.size() - named.size(); others > 0)
        text += ScoreRoom::tr("From other packs: %1.").arg(others);
    if (const qsizetype earlier = dropped->count - dropped->tables.size(); earlier > 0)
        text += ScoreRoom::tr("Too long ago to name: %1.").arg(earlier);
    co_return text.join(u' ');
}

Task<QString> warnOfScoreRoom(Board& board, PackView pack) {
    const qsizetype tables = tableNamesOf(pack).size();
    if (const auto dropped = co_await board.droppedScores(); !dropped && tables > kFullTablesOfOldFirmware)
        co_return ScoreRoom::tr("The board's firmware has too little room for this pack's scores, and drops "
                                "them without saying which. Flash the firmware; pack and scores stay.");
    if (tables <= kFullTablesWithInitials)
        co_return QString();
    co_return ScoreRoom::tr(
        "This pack has %1 score tables, and the board has room for at least %2. When it is "
        "full, it drops the table that has gone unchanged the longest, and names it when "
        "you next connect.")
        .arg(tables)
        .arg(kFullTablesWithInitials);
}

} // namespace brick::handheld
