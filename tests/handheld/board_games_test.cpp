// Games in Lua on the real firmware. With BRICKPHONE_WHOLE_GAMES set, the examples are played to their ends.

#include "app/window/handheld/live_feed.h"
#include "app/window/handheld/score_list.h"
#include "editor/document/document.h"
#include "editor/workspace/live_phone.h"
#include "handheld/host/backup.h"
#include "handheld/host/tether.h"
#include "tests/handheld/board_game.h"

#include <QTest>

using namespace brick;
using namespace brick::test;

class BoardGamesTest : public QObject {
    Q_OBJECT

    std::optional<SimulatedBoard> simulator_;
    std::optional<handheld::Board> board_;

    /// The dot at the top starts at the left, and each 5 moves it on with a tone.
    static Pack counterGame(int stride) {
        return gameWith(uR"(local x = 0
            function update() if keys.pressed("5") then x = x + %1 sound.tone(69) end end
            function draw() screen.dot(x, 0) end)"_s.arg(stride));
    }

private slots:
    void initTestCase() {
        simulator_.emplace();
        board_.emplace();
        simulator_->connect(*board_);
    }

    void drawsTheDesktopsFrames_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"everything", "moth", "marble"})
            QTest::newRow(name) << name;
    }
    void drawsTheDesktopsFrames() {
        QFETCH(QString, name);
        const bool isExample = name != u"everything";
        const bool isWhole = qEnvironmentVariableIsSet("BRICKPHONE_WHOLE_GAMES");
        BoardGame board(*simulator_, *board_,
                        isExample ? exampleGame(name)
                                  : gameWith(textOf(u"tests/fixtures/games/everything.lua"_s)));
        QCOMPARE(board.play(isExample ? winningKeys(name).substr(0, isWhole ? std::string::npos : 90) + '.'
                                      : std::string(30, '.')),
                 0);
        QVERIFY(!board.twin.problem() && !board.game().hasFailed());
        QCOMPARE(board.game().world().isOver, isExample && isWhole);
        const int busiest = board.takeBusiestFrame();
        qInfo("The busiest frame took %d instructions", busiest);
        if (isExample)
            QCOMPARE_LE(busiest, kBoardInstructionsPerSecond / board.game().world().frameRate / 2);
    }

    void survivesWhatWouldHurt_data() {
        QTest::addColumn<QString>("code");
        QTest::newRow("an endless loop") << "while true do end";
        QTest::newRow("runaway memory") << "local t = {} while true do t = {t} end";
        QTest::newRow("the largest calls")
            << "local t = setmetatable({}, {__tostring = function(t) screen.text(t, 0, 0) end}) tostring(t)";
        QTest::newRow("the deepest C stack")
            << "local function f() return (('a'):gsub('a', function() pcall(string.find, ('a'):rep(60), "
               "('a?'):rep(60)) return f() end)) end f()";
    }
    void survivesWhatWouldHurt() {
        QFETCH(QString, code);
        BoardGame board(*simulator_, *board_, gameWith(u"function update()\n%1\nend"_s.arg(code)));
        QCOMPARE(board.play("."), 0);
        QVERIFY(board.game().hasFailed());
        QCOMPARE_LE(board.takeBusiestFrame(), kBoardInstructionsPerSecond);
        Twin& twin = board.twin;
        twin.step();
        twin.tap(Key::Navi);
        simulator_->command(u"skip 40"_s);
        QVERIFY(!twin.problem() && !twin.shell().script()->showsGame());
        QCOMPARE(simulator_->panel(), twin.frame());
    }

    void mirrorShowsTheBoardsGame() {
        done(handheld::sendPack(*board_, *handheld::preparePack(writePack(counterGame(7)))));
        simulator_->powerCycle();
        simulator_->connect(*board_);
        handheld::Tether tether(*board_);
        int tones = 0;
        connect(&tether, &handheld::Tether::tonePlayed, [&](Tone tone) { tones += int(tone.pitch == 69); });
        tether.setMode(link::Mode::Mirror);
        QVERIFY(eventually([&] { return tether.screen().isInk({0, 0}); }));
        tether.press(KeySet{1 << int(Key::Five)});
        QVERIFY(eventually([&] { return tether.screen().isInk({7, 0}) && tones == 1; }));
        tether.press({});
        tether.setMode(link::Mode::Alone);
    }

    void liveDesignPlaysTheEditorsGameWithTheBoardsKeys() {
        editor::Document document;
        QVERIFY(document.openUnsaved({counterGame(3)}));
        const emulator::Preferences preferences;
        editor::LivePhone phone(document, preferences);
        phone.show();
        handheld::Tether tether(*board_);
        const app::LiveFeed feed(*phone.source(), tether);
        tether.setMode(link::Mode::Live);
        const auto showsDot = [&](int x) {
            return eventually([&] { return simulator_->panel().isInk({x, 0}); });
        };
        QVERIFY(showsDot(0));
        simulator_->tap(Key::Five);
        QVERIFY(showsDot(3));
        QVERIFY(document.edit(counterGame(20).scripts[0].content, {}));
        QVERIFY(showsDot(20));
        tether.setMode(link::Mode::Alone);
    }

    void keepsAScoreWithItsInitialsAndSwitchesOffFromTheMenu() {
        simulator_.emplace();
        simulator_->connect(*board_);
        const Pack game = gameWith(u"function update() game.over(42) end"_s);
        done(handheld::sendPack(*board_, *handheld::preparePack(writePack(game))));
        simulator_->command(u"skip 1500"_s);
        for (const Key key : {Key::Navi, Key::Nine, Key::Navi})
            simulator_->tap(key);
        app::ScoreList list;
        list.showScores(handheld::contentsOf(done(handheld::backUp(*board_))));
        QCOMPARE(list.topLevelItemCount(), 1);
        QCOMPARE(list.topLevelItem(0)->text(1).trimmed(), u"W 42");

        for (const Key key : {Key::C, Key::Up, Key::Navi})
            simulator_->tap(key);
        simulator_->command(u"skip 500"_s);
        QVERIFY(!simulator_->look(u"panelPowered"_s).toBool());
        simulator_->tap(Key::Five);
        QVERIFY(simulator_->look(u"panelPowered"_s).toBool());
    }
};

QTEST_MAIN(BoardGamesTest)
#include "board_games_test.moc"
