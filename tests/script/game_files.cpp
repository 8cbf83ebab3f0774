// Games as files, and the commands that take them.
#include "core/script/game_store.h"
#include "pack/compiler.h"
#include "pack/pack_writer.h"
#include "support/file_store.h"
#include "tests/script/games.h"
#include "tests/script/script_test.h"
#include "tests/support/program.h"

#include <QDir>
#include <QJsonArray>
#include <QTest>

using namespace brick;
using namespace brick::test;

class GameFilesTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString saved(const QString& name, const QByteArray& bytes) const {
        return savedIn(folder_, name, bytes);
    }
    QString saved(const Pack& pack) const { return saved(u"game.brick"_s, writePack(pack)); }

private slots:
    void runPrintsALineAFrame() {
        const QString game = saved(gameWith(uR"(function init() print("é", 1) end
            function update() if keys.pressed("2") then print("up") end if keys.pressed("8") then nothing() end end
            function draw() screen.dot(game.frame(), 0) end)"_s));
        const QString replay = folder_.filePath(u"run.brickplay"_s);
        const Outcome run =
            runProgram({u"run"_s, u"--pack"_s, game, u"--keys"_s, u".2.."_s, u"--record"_s, replay});
        QCOMPARE(run.status, 0);
        QList<QJsonValue> printed;
        for (const QJsonObject& line : run.jsonLines())
            printed += line[u"printed"];
        QCOMPARE(printed, (QList<QJsonValue>{QJsonArray{u"é\t1"_s}, QJsonArray{u"up"_s}, QJsonArray()}));

        const QString gif = folder_.filePath(u"run.gif"_s);
        QCOMPARE(runProgram({u"replay"_s, replay}).status, 1);
        QCOMPARE(runProgram({u"replay"_s, replay, u"--pack"_s, game, u"--gif"_s, gif}).status, 0);
        QVERIFY(readFile(gif, 1 << 20)->startsWith("GIF89a"));

        const Outcome failed = runProgram({u"run"_s, u"--pack"_s, game, u"--keys"_s, u".8.."_s});
        QCOMPARE(failed.status, 1);
        QCOMPARE(failed.jsonLines().size(), 1);
        QVERIFY(failed.errors.contains(u"main:2:"));
    }

    void runTakesAPackTypedByHand() {
        const QString game =
            saved(u"typed.brick"_s, R"({"format": "brickphone-pack", "version": 1, "scripts": [
            {"name": "main", "lines": ["\ufeffprint(1)\r", "\r\n", "error('\\27[2J');"]}]})");
        const Outcome run = runProgram({u"run"_s, u"--pack"_s, game, u"--keys"_s, u"."_s});
        QCOMPARE(run.status, 1);
        QCOMPARE(run.jsonLines().value(0)[u"printed"].toArray(), QJsonArray{u"1"_s});
        QVERIFY2(run.errors.contains(uR"(main:4: \u001b[2J)"), qPrintable(run.errors));
    }

    void aNewGameIsInTheUsersLanguage() {
        const QString path = folder_.filePath(u"nuevo.brick"_s);
        QCOMPARE(runProgram({u"new"_s, path, u"--game"_s, u"blank"_s, u"--lang"_s, u"es"_s}).status, 0);
        const Pack pack = readPackFile(path)->pack;
        QCOMPARE(pack.name, u"Mi juego");
        QVERIFY(!pack.scripts[0].content.source.contains(u" the ") &&
                !pack.scripts[0].content.source.contains(u"this"));
        QVERIFY(runProgram({u"run"_s, u"--pack"_s, path, u"--keys"_s, u"."_s}).output.contains("Hola"));
    }

    void scoresListsAGamesTable() {
        const Pack pack = gameWith({});
        FileStore store;
        for (const int score : {7, 30})
            script::GameStore(store, compilePack(pack)->view()).addTopScore(score);
        QVERIFY(store.flush());
        QCOMPARE(runProgram({u"scores"_s, u"--pack"_s, saved(pack)}).output,
                 "My game\n   1.     30\n   2.      7\n");
        QCOMPARE(runProgram({u"scores"_s, u"--pack"_s, saved(pack), u"--json"_s}).output,
                 R"({"paused":null,"tables":[{"maze":"","mode":"My game","scores":[{"level":0,"score":30},)"
                 R"({"level":0,"score":7}]}]})"
                 "\n");
    }

    void checkFindsErrorsAndBrokenJamRules() {
        QVERIFY(runProgram({u"check"_s, saved(gameWith(u"\nif then"_s))}).errors.contains(u"main:2:"));
        Pack pack = gameWith(u"phone.light(false)"_s);
        pack.text(PackText::StartPalette) = u"Amber"_s;
        QCOMPARE(runProgram({u"check"_s, saved(pack)}).status, 0);
        QCOMPARE(runProgram({u"check"_s, saved(pack), u"--jam"_s, u"--json"_s})
                     .jsonLines()
                     .value(0)[u"errors"]
                     .toArray()
                     .size(),
                 2);
    }

    void aGameSurvivesTextAndImage() {
        const Pack pack = exampleGame(u"marble"_s);
        QCOMPARE(writePack(pack), textOf(u"examples/games/marble.brick"_s).toUtf8());
        QVERIFY(decompile(compilePack(pack)->view()) == pack);
    }

    void aLinkReachesOnlyLuaFilesBesideThePack() {
        QDir(folder_.path()).mkdir(u"inner"_s);
        saved(u"secret.lua"_s, "secret");
        saved(u"inner/secret.txt"_s, "secret");
        saved(u"inner/own.lua"_s, "\xef\xbb\xbfone\r\ntwo\r\n");
        QFile::link(folder_.filePath(u"secret.lua"_s), folder_.filePath(u"inner/link.lua"_s));
        for (const QString& file : {u"own.lua"_s, u"../secret.lua"_s, folder_.filePath(u"secret.lua"_s),
                                    u"secret.txt"_s, u"link.lua"_s}) {
            Pack pack = gameWith(u"kept"_s);
            pack.scripts[0].content.file = file;
            QCOMPARE(
                readPackFile(saved(u"inner/game.brick"_s, writePack(pack)))->pack.scripts[0].content.source,
                file == u"own.lua" ? u"one\ntwo"_s : u"kept"_s);
        }
    }
};

std::unique_ptr<QObject> test::makeGameFilesTest() {
    return std::make_unique<GameFilesTest>();
}

#include "game_files.moc"
