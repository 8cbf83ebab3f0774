#include "app/cli/commands.h"
#include "app/cli/device.h"
#include "app/cli/game_options.h"
#include "core/script/game.h"
#include "core/snake/paused_game.h"
#include "handheld/host/backup.h"
#include "handheld/host/contents.h"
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

QJsonArray jsonOfTables(const QList<handheld::NamedScores>& tables) {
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
    return list;
}

void printScores(const QList<handheld::NamedScores>& tables, const std::optional<snake::Match>& paused) {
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
    invocation.addJsonFlag();
    invocation.parse();

    const CompiledPack pack = chosenPack(invocation);
    FileStore store;
    QObject::connect(&store, &FileStore::notice, printError);
    // Under the lock each file is read once.
    store.lock();
    const bool isGame = script::isGame(pack.view());
    const QList<handheld::NamedScores> tables = handheld::scoreTablesOf(store, pack.view());
    const auto paused = isGame ? std::nullopt : snake::loadPausedGame(store);
    store.unlock();
    const QJsonValue game =
        paused ? QJsonValue(QJsonObject{{u"score"_s, paused->game.score()}}) : QJsonValue();
    if (invocation.has(u"json"_s))
        printJson({{u"tables"_s, jsonOfTables(tables)}, {u"paused"_s, game}});
    else
        printScores(tables, paused);
    return store.unreadable() ? ExitStatus::Failed : ExitStatus::Done;
}

ExitStatus deviceScoresCommand(Invocation& invocation) {
    invocation.addJsonFlag();
    Device device(invocation);
    const auto contents = handheld::contentsOf(Device::run(handheld::backUp(device.connected())));
    if (invocation.has(u"json"_s)) {
        printJson({{u"tables"_s, jsonOfTables(contents.scores)}, {u"other_tables"_s, contents.otherTables}});
        return ExitStatus::Done;
    }
    printScores(contents.scores, {});
    if (contents.otherTables > 0)
        printLine(ScoresCommand::tr("Tables of other packs: %1.").arg(contents.otherTables));
    return ExitStatus::Done;
}

} // namespace brick::app
