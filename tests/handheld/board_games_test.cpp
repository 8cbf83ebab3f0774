// Games in Lua on the real firmware. With BRICKPHONE_WHOLE_GAMES set, the examples are played to their ends.

#include "handheld/host/pack_transfer.h"
#include "pack/pack_writer.h"
#include "tests/handheld/simulated_board.h"
#include "tests/handheld/twin.h"
#include "tests/script/games.h"

#include <QTest>

using namespace brick;
using namespace brick::test;

class BoardGamesTest : public QObject {
    Q_OBJECT

    std::optional<SimulatedBoard> simulator_;
    std::optional<handheld::Board> board_;

    CompiledPack send(const Pack& pack) {
        const handheld::PreparedPack prepared = *handheld::preparePack(writePack(pack));
        done(handheld::sendPack(*board_, prepared));
        return *CompiledPack::open(prepared.body);
    }

    /// In instructions.
    int busiestBurst() { return simulator_->command(u"load"_s)[u"busiestBurst"].toInt(); }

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
        Twin twin(
            *board_,
            send(isExample ? exampleGame(name) : gameWith(textOf(u"tests/fixtures/games/everything.lua"_s))),
            1);
        const script::Game& game = twin.shell().script()->game();
        // Starting compiles the scripts, and is no frame.
        simulator_->command(u"skip 500"_s);
        busiestBurst();
        int differences = 0;
        playKeys(
            isExample ? winningKeys(name).substr(0, isWhole ? std::string::npos : 90) + '.'
                      : std::string(30, '.'),
            [&](Key key, bool isDown) { twin.setKey(key, isDown); },
            [&] {
                for (const int frame = game.progress().steps;
                     game.progress().steps == frame && !game.progress().isOver;)
                    twin.step();
                simulator_->command(u"skip 40"_s);
                differences += int(simulator_->panel() != twin.frame());
            });
        for (int key = 0; key < kKeyCount; ++key)
            twin.setKey(Key(key), false);
        QVERIFY(!twin.problem() && !game.hasFailed());
        QCOMPARE(differences, 0);
        QCOMPARE(game.world().isOver, isExample && isWhole);
        // Half of a frame at 125 MHz, with two cycles to an instruction.
        const int busiest = busiestBurst();
        qInfo("The busiest frame took %d instructions", busiest);
        if (isExample)
            QCOMPARE_LE(busiest, 125'000'000 / 2 / game.world().frameRate / 2);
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
        Twin twin(*board_, send(gameWith(u"function update()\n%1\nend"_s.arg(code))), 1);
        twin.step();
        simulator_->command(u"skip 40"_s);
        QVERIFY(twin.shell().script()->game().hasFailed());
        QCOMPARE(simulator_->panel(), twin.frame());
        QCOMPARE_LE(busiestBurst(), 125'000'000 / 2);
        twin.step();
        twin.tap(Key::Navi);
        simulator_->command(u"skip 40"_s);
        QVERIFY(!twin.problem() && !twin.shell().script()->showsGame());
        QCOMPARE(simulator_->panel(), twin.frame());
    }
};

QTEST_GUILESS_MAIN(BoardGamesTest)
#include "board_games_test.moc"
