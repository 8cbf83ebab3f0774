// Campaigns on the phone, in the editor and on the command line.

#include "core/snake/paused_game.h"
#include "core/snake/solver/solution.h"
#include "editor/maze/maze_editor.h"
#include "editor/playtest/maze_judges.h"
#include "editor/workspace/live_phone.h"
#include "pack/compile_pack.h"
#include "pack/maze_rows.h"
#include "pack/pack_format.h"
#include "pack/pack_reader.h"
#include "pack/pack_writer.h"
#include "support/bytes.h"
#include "support/files.h"
#include "support/literals.h"
#include "tests/editor/desk.h"
#include "tests/support/golden.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/test_phone.h"

#include <QClipboard>
#include <QJsonArray>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTemporaryDir>

using namespace brick;
using namespace brick::test;
using snake::Page;

namespace {

constexpr int kLongWait = 60'000;
constexpr AssetId kFirstStageMaze{AssetKind::Maze, 6};

const QString kEveryTile = u"####################\n"
                           "#....>.*.k.........#\n"
                           "#abc..2468.........#\n"
                           "#abc..xy...........#\n"
                           "#.....p..q.........D\n"
                           "#..................#\n"
                           "#..................#\n"
                           "#..................#\n"
                           "#########E##########\n"_s;

Pack builtin() {
    return decompile(openBuiltinPack());
}

struct Player : TestPhone {
    using TestPhone::TestPhone;

    snake::CampaignProgress progress() { return {shell.phone(), 0}; }
    int place() { return snake::CampaignProgress::find(shell.phone(), game().setup().stage)->place; }

    /// Through the picker and the cards, up to the ready state or the ending.
    void goOn() {
        for (int presses = 0; presses < 12 && page() != Page::Play && page() != Page::Ending; ++presses)
            tap(Key::Navi);
    }

    void press(std::string_view keys) {
        tap(Key::Five);
        for (const char key : keys)
            key == '.' ? step() : tap(*keyNamed({&key, 1}));
    }

    void win() {
        press(solver::solve(game().setup(), solver::Budget(std::chrono::minutes(5))).keys);
        wait(1300);
    }

    void lose() {
        tap(Key::Five);
        crash();
        wait(1300);
    }
};

QString rowOf(const Desk& desk, int y) {
    return toRows(desk.document.chosenMaze())[y];
}

} // namespace

class CampaignTest : public QObject {
    Q_OBJECT

private slots:
    void theWholeCampaignIsPlayedToItsEnding() {
        Player player;
        player.tap(Key::Down);
        player.tap(Key::Navi);
        QCOMPARE(player.page(), Page::Stages);
        QVERIFY(matchesGolden(player.frame(), u"stage-picker"_s));
        player.tap(Key::Six);
        player.tap(Key::Navi);
        QVERIFY(matchesGolden(player.frame(), u"stage-locked"_s));
        player.tap(Key::Four);
        player.tap(Key::Navi);
        QVERIFY(matchesGolden(player.frame(), u"stage-card"_s));
        for (int place = 0; place < player.progress().size(); ++place) {
            player.goOn();
            QCOMPARE(player.place(), place);
            player.wait(5000);
            QCOMPARE(player.game().steps(), 0);
            if (place + 1 == player.progress().size())
                QVERIFY(matchesGolden(player.frame(), u"stage-ready"_s));
            player.win();
            QCOMPARE(player.page(), Page::StageClear);
            player.wait(1000);
            if (place == 0)
                QVERIFY(matchesGolden(player.frame(), u"stage-clear"_s));
            QVERIFY(player.progress().best(place).stars >= (player.game().hasRandomFood() ? 1 : 3));
        }
        player.goOn();
        QVERIFY(matchesGolden(player.frame(), u"campaign-ending"_s));
        QVERIFY(player.platform.store()
                    .read({Store::Kind::Scores,
                           snake::ScoreTable::idOf(player.game().rules(), player.game().setup().maze)})
                    .empty());
    }

    void aCrashCostsALifeAndLeadsToARetry() {
        Player player(Page::Stages);
        player.goOn();
        for (int lives = 4; lives > 0; --lives) {
            player.lose();
            QCOMPARE(player.progress().lives(), lives);
            QVERIFY(player.page() == Page::Play && player.game().steps() == 0);
        }
        player.lose();
        QCOMPARE(player.page(), Page::OutOfLives);
        QCOMPARE(player.progress().lives(), 5);
    }

    void aHintShowsTheWayAndCostsTheStars() {
        Player player(Page::Stages);
        player.goOn();
        player.tap(Key::Zero);
        QVERIFY(matchesGolden(player.frame(), u"stage-hint"_s));
        player.tap(Key::Zero);
        player.win();
        QVERIFY(player.progress().best(0).isCleared);
        QCOMPARE(player.progress().best(0).stars, 0);
        QCOMPARE(player.progress().frontier(), 1);
    }

    void aPausedStageGoesOnAfterARestart() {
        Player first(Page::Stages);
        first.goOn();
        const std::string_view keys = first.progress().stage(0).solution;
        first.press(keys.substr(0, 3));
        first.tap(Key::Navi);
        Player second(Page::Continue, first.platform);
        QCOMPARE(second.game(), first.game());
        second.press(keys.substr(3));
        second.wait(1300);
        QCOMPARE(second.progress().best(0).stars, 3);
        QVERIFY(!snake::loadPausedGame(second.platform.store()));
    }

    void aStageAsksBeforeItEndsAPausedGame() {
        Player player(Page::NewGame);
        player.step();
        player.shell.open(Page::Stages);
        player.tap(Key::Navi);
        QCOMPARE(player.page(), Page::NewStage);
        QVERIFY(snake::loadPausedGame(player.platform.store()));
        player.goOn();
        QVERIFY(player.place() == 0 && !snake::loadPausedGame(player.platform.store()));
    }

    void progressSurvivesEditsToOtherStages() {
        Player player(Page::Stages);
        for (int stage = 0; stage < 2; ++stage) {
            player.goOn();
            player.win();
        }
        Pack pack = builtin();
        pack.mazes[kFirstStageMaze.index].content.putWall(Cell::at(1, 1));
        pack.campaigns[0].content.stages.prepend(u"No such stage"_s);
        const CompiledPack edited = *compilePack(pack);
        Player later(Page::Stages, player.platform, edited.view());
        QVERIFY(later.progress().best(1).isCleared && later.progress().best(1).stars == 0);
        QCOMPARE(later.progress().best(2).stars, 3);
        QCOMPARE(later.progress().frontier(), 3);
    }

    void anOlderPackStaysAsItWasAndBorrowsNoCampaign() {
        const Pack pack{.name = u"Old"_s,
                        .mazes = {{u"Bare"_s, {}}},
                        .palettes = {{u"Plain"_s, {}}},
                        .tunes = {{u"Mute"_s, {}}},
                        .modes = {{u"Usual"_s, {}}}};
        QCOMPARE(formatVersionOf(pack), 1);
        QVERIFY(!writePack(pack).contains("shutter") && !writePack(pack).contains("stages"));
        const CompiledPack compiled = *compilePack(pack);
        QCOMPARE(compiled.view().count(AssetKind::Campaign) + compiled.view().count(AssetKind::Stage), 0);
        QVERIFY(!compiled.view().sprite(SpriteRole::Key).isNull());
        QVERIFY(!compiled.view().eventTunes()[int(TuneEvent::Key)].notes.empty());
        Pack newer = pack;
        newer.mazes[0].content.put({}, Tile::Key);
        QCOMPARE(formatVersionOf(newer), 2);
    }

    void solveGivesKeysWithWhichRunWins() {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"maze.txt"_s);
        QVERIFY(writeFile(path, "Backpack\r\n" + kEveryTile.toLatin1().replace("\n", "\r\n")));
        const QJsonObject solution = runProgram({u"solve"_s, path, u"--json"_s}).jsonLines().value(0);
        QCOMPARE(solution[u"result"].toString(), u"solved"_s);
        const auto steps =
            runProgram({u"run"_s, u"--maze"_s, path, u"--keys"_s, solution[u"keys"].toString()}).jsonLines();
        QCOMPARE(steps.size(), solution[u"steps"].toInt());
        QCOMPARE(steps.last()[u"state"].toString(), u"won"_s);

        Pack pack = builtin();
        pack.stages[0].content.rules.goal.stepLimit = 3;
        pack.stages.resize(2);
        pack.campaigns.clear();
        pack.mazes.resize(kFirstStageMaze.index + 2);
        QVERIFY(writeFile(path, writePack(pack)));
        const Outcome checked = runProgram({u"check"_s, path, u"--json"_s});
        QCOMPARE(checked.status, 1);
        const QJsonArray stages = checked.jsonLines().value(0)[u"stages"].toArray();
        QCOMPARE(stages[0][u"result"].toString() + stages[1][u"result"].toString(), u"impossiblesolved"_s);
    }

    void storedStagesStillOpen() {
        const Outcome replayed =
            runProgram({u"replay"_s, sourcePath(u"tests/fixtures/replay-stage.brickplay"_s)});
        QCOMPARE(replayed.jsonLines().value(0)[u"score"].toInt(), 18);
        QCOMPARE(replayed.jsonLines().value(0)[u"steps"].toInt(), 55);

        // Two stars in 20 moves, for the first stage as it was shipped.
        FakePlatform platform;
        const QByteArray record = QByteArray::fromHex("0201049be3e6c702010203021400");
        platform.store().write({Store::Kind::Progress, 0xb6b5e814U, snake::kAppId}, asSpan(record));
        const snake::StageResult best = Player(Page::Stages, platform).progress().best(0);
        QVERIFY(best.isCleared && best.stars == 2 && best.moves == 20);
    }

    void textAndTiledCarryEveryTile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"pack.brick"_s);
        const Maze maze = *mazeFromText(kEveryTile);
        QVERIFY(writeFile(path, writePack({.name = u"Pack"_s, .mazes = {{u"All"_s, maze}}})));
        for (const QString& name : {u"out.txt"_s, u"out.tmx"_s}) {
            QCOMPARE(runProgram({u"export"_s, u"All"_s, folder.filePath(name), u"--pack"_s, path}).errors,
                     QString());
            QCOMPARE(runProgram({u"import"_s, folder.filePath(name), u"--into"_s, path}).status, 0);
            const Pack pack = readPackFile(path)->pack;
            QVERIFY(pack.mazes.last().name.startsWith(u"out", Qt::CaseInsensitive) &&
                    pack.mazes.last().content == maze);
        }
    }

    void anImportedStageKeepsItsOwnMaze() {
        const QTemporaryDir folder;
        const QString mine = folder.filePath(u"mine.brick"_s);
        const QString theirs = folder.filePath(u"theirs.brick"_s);
        Pack pack{.name = u"Pack"_s, .mazes = {{u"A"_s, {}}}, .stages = {{u"One"_s, {.maze = u"A"_s}}}};
        QVERIFY(writeFile(mine, writePack(pack)));
        pack.mazes[0].content = *mazeFromText(kEveryTile);
        QVERIFY(writeFile(theirs, writePack(pack)));
        QCOMPARE(runProgram({u"import"_s, theirs, u"--into"_s, mine}).status, 0);
        const Pack joined = readPackFile(mine)->pack;
        QCOMPARE(joined.stages.size(), 2);
        QCOMPARE(indexOf(joined, AssetKind::Maze, joined.stages.last().content.maze), 1);
    }

    void theToolsCarryTilesAndTurnThem() {
        Desk desk;
        const QByteArray before = writePack(desk.document.pack());
        desk.keys({Qt::Key_7, Qt::Key_X});
        desk.stroke({{1, 0}, {2, 0}});
        desk.keys({Qt::Key_X, Qt::Key_7});
        desk.stroke({{3, 0}});
        desk.keys({Qt::Key_9});
        desk.stroke({{4, 0}});
        QCOMPARE(rowOf(desk, 0), u".668p............44."_s);
        desk.keys({Qt::SHIFT | Qt::Key_V});
        QCOMPARE(rowOf(desk, 8), u".662p............44."_s);
        desk.keys({Qt::Key_M});
        desk.stroke({{3, 7}, {4, 8}});
        desk.keys({Qt::SHIFT | Qt::Key_R, Qt::CTRL | Qt::Key_C});
        QCOMPARE(QGuiApplication::clipboard()->text(), u"6.\nq.\n"_s);
        desk.keys({Qt::Key_Escape});
        QGuiApplication::clipboard()->setText(kEveryTile);
        desk.keys({Qt::CTRL | Qt::Key_V});
        QCOMPARE(desk.document.chosenMaze(), *mazeFromText(kEveryTile));
        desk.document.history().setIndex(0);
        QCOMPARE(writePack(desk.document.pack()), before);
    }

    void theSolverFollowsEachStrokeAndKeepsThePar() {
        Desk desk(kFirstStageMaze);
        addJudges(static_cast<editor::MazeEditor&>(desk.workspace->editor()), desk.document);
        QTest::qWait(0);
        const QByteArray before = writePack(desk.document.pack());
        const QLabel& verdict = *desk.window.findChild<QLabel*>(u"solution"_s);
        QTRY_VERIFY_WITH_TIMEOUT(verdict.text().startsWith(u"Solved"), kLongWait);
        desk.stroke({{18, 4}});
        QTRY_COMPARE_WITH_TIMEOUT(verdict.text(), u"Impossible"_s, kLongWait);
        desk.keys({Qt::CTRL | Qt::Key_Z, Qt::Key_2});
        desk.stroke({{2, 7}});
        const auto storedPar = [&] {
            const PackView& view = desk.document.compiled().view();
            return parOf(*snake::setupOf(view, view.stage(0)), view.stage(0).solution).value_or(0);
        };
        QTRY_COMPARE_WITH_TIMEOUT(verdict.text(), u"Solved: par %1"_s.arg(storedPar()), kLongWait);
        QCOMPARE(desk.document.history().count(), 1);
        desk.keys({Qt::CTRL | Qt::Key_Z});
        QCOMPARE(writePack(desk.document.pack()), before);
    }

    void aTrialStartsInAnyCell() {
        Desk desk(kFirstStageMaze);
        desk.mouse(QTest::MouseMove, desk.grid(), desk.at({18, 7}));
        desk.keys({Qt::Key_P});
        const snake::Game& game = desk.workspace->phone().emulator().snake().match().game;
        QVERIFY(desk.workspace->isTrial() && game.body().head() == Cell::at(18, 7));
        QCOMPARE(game.heading(), Direction::Left);
        QVERIFY(!desk.document.isModified());
    }

    void aStageIsEditedAndPlayedOnTheRealPhone() {
        Desk desk({AssetKind::Stage, 0});
        desk.type(named<QSpinBox>(desk.window, "Step limit"), "2");
        QCOMPARE(desk.document.chosen<Stage>().content.rules.goal.stepLimit, 2);
        QTRY_COMPARE_WITH_TIMEOUT(named<QLabel>(desk.window, "solution").text(), u"Impossible"_s, kLongWait);
        desk.keys({Qt::Key_F5});
        const snake::SnakeApp& app = desk.workspace->phone().emulator().snake();
        QCOMPARE(app.page(), Page::CardBefore);
        for (int presses = 0; presses < 4 && app.page() != Page::Play; ++presses)
            desk.keys({Qt::Key_Return});
        desk.keys({Qt::Key_Right});
        QTRY_VERIFY_WITH_TIMEOUT(app.match().game.isOver() && app.match().game.moves() == 2, kLongWait);
    }

    void theCampaignPageKeepsEachReportUntilItsStageChanges() {
        Desk desk({AssetKind::Campaign, 0});
        Campaign shorter = desk.document.chosen<Campaign>().content;
        shorter.stages.resize(3);
        QVERIFY(desk.document.edit(shorter, u"Shorten"_s));
        const QLabel& details = named<QLabel>(desk.window, "stage-details");
        QPushButton& playtest = named<QPushButton>(desk.window, "playtest-all");
        desk.click(playtest);
        QTRY_COMPARE_WITH_TIMEOUT(playtest.text(), u"Playtest all"_s, kLongWait);
        QVERIFY(named<QLabel>(desk.window, "campaign-summary").text().contains(u"3 of 3"));

        desk.workspace->setFocus();
        desk.keys({Qt::CTRL | Qt::Key_Right});
        QCOMPARE(desk.document.chosen<Campaign>().content.stages[1], shorter.stages[0]);
        Pack next = desk.document.pack();
        rename(next, {AssetKind::Stage, 0}, u"Renamed"_s);
        rename(next, kFirstStageMaze, u"Also renamed"_s);
        QVERIFY(desk.document.apply(next, u"Rename"_s, desk.document.current()));
        QVERIFY(details.text().startsWith(u"2. Renamed") && details.text().contains(u"demo snake won"));
        next.stages[0].content.rules.level = 9;
        QVERIFY(desk.document.apply(next, u"Edit"_s, desk.document.current()));
        QVERIFY(!details.text().contains(u"demo snake won"));
    }
};

QTEST_MAIN(CampaignTest)
#include "campaign_test.moc"
