#include "app/cli/commands.h"
#include "app/cli/game_options.h"
#include "core/script/game.h"
#include "core/script/game_store.h"
#include "core/snake/paused_game.h"
#include "core/snake/scores.h"
#include "support/bytes.h"
#include "support/file_store.h"
#include "support/literals.h"

#include <QJsonArray>
#include <QJsonObject>

namespace brick::app {
namespace {

struct ScoresCommand {
    Q_DECLARE_TR_FUNCTIONS(ScoresCommand)
};

struct NamedTable {
    QString mode;
    QString maze;
    QList<ScoreEntry> entries;
};

/// A game of scripts has one table, with no maze and no levels.
QList<NamedTable> tableOfGame(Store& store, const PackView& pack) {
    const ScoreList list = script::GameStore(store, pack).scoreList();
    const NamedTable table{toQString(pack.name()), {}, {list.entries().begin(), list.entries().end()}};
    return table.entries.isEmpty() ? QList<NamedTable>() : QList{table};
}

QList<NamedTable> tablesOf(Store& store, const PackView& pack) {
    QList<NamedTable> tables;
    // Copies of a maze or a mode share one table.
    QSet<std::uint32_t> seen;
    for (int mode = 0; mode < pack.count(AssetKind::Mode); ++mode) {
        const Rules rules = pack.mode(mode);
        for (int maze = 0; maze < pack.count(AssetKind::Maze); ++maze) {
            const std::uint32_t id = snake::ScoreTable::idOf(rules, pack.maze(maze));
            if (const auto table = snake::ScoreTable::load(store, id);
                !table.entries().empty() && !seen.contains(id)) {
                seen += id;
                tables += {toQString(pack.nameOf(AssetKind::Mode, mode)),
                           toQString(pack.nameOf(AssetKind::Maze, maze)),
                           {table.entries().begin(), table.entries().end()}};
            }
        }
    }
    return tables;
}

void printScoresAsJson(const QList<NamedTable>& tables, const std::optional<snake::Match>& paused) {
    QJsonArray list;
    for (const auto& [mode, maze, entries] : tables) {
        QJsonArray scores;
        for (const ScoreEntry& entry : entries) {
            QJsonObject score{{u"score"_s, entry.score}, {u"level"_s, entry.level}};
            if (!entry.initials.text().empty())
                score[u"initials"] = toQString(entry.initials.text());
            scores += score;
        }
        list += QJsonObject{{u"mode"_s, mode}, {u"maze"_s, maze}, {u"scores"_s, scores}};
    }
    printJson(
        {{u"tables"_s, list},
         {u"paused"_s, paused ? QJsonValue(QJsonObject{{u"score"_s, paused->game.score()}}) : QJsonValue()}});
}

void printScores(const QList<NamedTable>& tables, const std::optional<snake::Match>& paused) {
    for (const auto& [mode, maze, entries] : tables) {
        printLine(maze.isEmpty() ? mode : u"%1, %2"_s.arg(mode, maze));
        for (int place = 0; const ScoreEntry& entry : entries) {
            const QString row = entry.level == 0 ? u"%1. %2"_s : ScoresCommand::tr("%1. %2  level %3");
            const QString line = row.arg(++place, 4).arg(entry.score, 6);
            const QString initials = toQString(entry.initials.text());
            printLine((entry.level == 0 ? line : line.arg(entry.level)) +
                      (initials.isEmpty() ? QString() : u"  "_s + initials));
        }
    }
    if (tables.isEmpty())
        printLine(ScoresCommand::tr("No scores yet."));
    if (paused)
        printLine(ScoresCommand::tr("A game is paused at a score of %1.").arg(paused->game.score()));
}

} // namespace

ExitStatus scoresCommand(Invocation& invocation) {
    addPackOption(invocation);
    invocation.addFlag(u"json"_s, ScoresCommand::tr("Print the result as JSON."));
    invocation.parse();

    const CompiledPack pack = chosenPack(invocation);
    FileStore store;
    QObject::connect(&store, &FileStore::notice, printError);
    // Under the lock each file is read once.
    store.lock();
    const bool isGame = script::isGame(pack.view());
    const QList<NamedTable> tables = isGame ? tableOfGame(store, pack.view()) : tablesOf(store, pack.view());
    const auto paused = isGame ? std::nullopt : snake::loadPausedGame(store);
    store.unlock();
    invocation.has(u"json"_s) ? printScoresAsJson(tables, paused) : printScores(tables, paused);
    return store.unreadable() ? ExitStatus::Failed : ExitStatus::Done;
}

} // namespace brick::app
