#include "core/engine/tint.h"
#include "core/replay/player.h"
#include "core/snake/board_painter.h"
#include "core/snake/paused_game.h"
#include "emulator/replay/archiving_recorder.h"
#include "emulator/replay/gif_export.h"
#include "emulator/replay/replay_file.h"
#include "examples/sketch/sketch.h"
#include "support/files.h"
#include "tests/support/program.h"
#include "tests/support/property.h"
#include "tests/support/test_phone.h"

#include <QImageReader>
#include <QTemporaryDir>
#include <QTest>

#include <random>

using namespace brick;
using namespace brick::replay;
using snake::Page;
using snake::Ranking;
using test::anyFrom;

class ReplayTest : public QObject {
    Q_OBJECT

    struct RecordedPhone : test::TestPhone {
        RecordedPhone(const QTemporaryDir& folder, const test::FakePlatform& port = {})
            : TestPhone(Page::MainMenu, port), recorder(shell, Archive(folder.path())) {
            machine.setKeyListener(&recorder);
        }

        /// And waits until the score is in.
        void crash() {
            TestPhone::crash();
            wait(500);
        }

        int topScores() {
            return int(
                snake::ScoreTable::load(platform.records, snake::ScoreTable::idOf({}, {})).entries().size());
        }

        ArchivingRecorder recorder;
    };

    static Canvas pictureOf(const snake::Game& game) {
        static const PackView pack = openBuiltinPack();
        Canvas frame;
        snake::drawGame(frame, pack, game);
        return frame;
    }

    static snake::Game gameAt(const Replay& replay, int step) {
        static const PackView pack = openBuiltinPack();
        Playback playback(replay, pack);
        playback.seek(step);
        return static_cast<const snake::SnakePlaythrough&>(playback.game()).game();
    }

    /// All that the example App lacks for replays.
    struct SketchPlaythrough final : Playthrough {
        void handle(KeyEvent event) override { app.handle(event); }
        Millis untilNextEvent() const override { return app.untilNextEvent(); }
        void advance(Millis elapsed) override { app.advance(elapsed); }
        void draw(Canvas& canvas) const override { app.draw(canvas); }
        Info info() const override { return {}; }
        Progress progress() const override { return {}; }
        Record save() const override { return {}; }

        test::FakePlatform port;
        example::Sketch app{port};
    };

    static Replay sampleReplay() {
        const QTemporaryDir folder;
        RecordedPhone phone(folder);
        phone.snake().open(Page::NewGame);
        phone.eat(7);
        phone.crash();
        return *phone.recorder.replay();
    }

private slots:
    void randomGamesReplayToIdenticalFramesAlsoAfterRewinding() {
        const QTemporaryDir folder;
        QVERIFY(test::holds([&folder] {
            RecordedPhone phone(folder);
            phone.platform.seed = anyFrom(0, 1 << 30);
            phone.snake().changeSettings([steering = anyFrom(0, 1)](snake::Settings& settings) {
                settings.steering = snake::Steering(steering);
            });
            phone.shell.phone().choose(AssetKind::Mode, anyFrom(0, 3));
            phone.shell.phone().choose(AssetKind::Maze, anyFrom(0, 5));
            phone.snake().open(Page::NewGame);

            std::mt19937 random(anyFrom(0, 9999));
            std::vector<Canvas> frames{pictureOf(phone.game())};
            for (int turn = 0; turn < 300; ++turn) {
                if (phone.game().isOver() || random() % 40 == 0) {
                    phone.recorder.rewindGame(1 + int(random() % 12));
                    frames.resize(phone.game().steps() + 1);
                    RC_ASSERT(pictureOf(phone.game()) == frames.back());
                }
                // Turns that are still queued at a pause are dropped.
                if (random() % 30 == 0) {
                    for (const Key key : {Key::Star, Key::Star})
                        phone.tap(key);
                    phone.step();
                    frames.push_back(pictureOf(phone.game()));
                    if (phone.game().isOver())
                        continue;
                    phone.machine.suspend();
                    phone.tap(Key::Navi);
                }
                phone.tap(random() % 12 == 0 ? Key(random() % 12) : test::keyTowardsFood(phone.game()));
                phone.step();
                frames.push_back(phone.game().isOver() ? pictureOf(phone.game()) : phone.frame());
            }

            const auto saved = fromBytes(toBytes(*phone.recorder.replay()));
            RC_ASSERT(saved && *saved == *phone.recorder.replay());
            test::FakePlatform port;
            Player player(port, phone.shell.phone().pack(), *saved, [] {});
            Machine machine(player, port);
            std::vector<Canvas> replayed;
            for (player.setPlaying(true);; machine.advanceExactly(machine.untilNextEvent())) {
                machine.present();
                replayed.resize(player.position() + 1, port.frame);
                if (!player.isPlaying())
                    break;
            }
            RC_ASSERT(replayed == frames);
        }));
    }

    void timeControlsKeepAGameOutOfTheTopScores_data() {
        QTest::addColumn<int>("topScores");
        QTest::newRow("none") << 1;
        QTest::newRow("rewind") << 0;
        QTest::newRow("speed") << 0;
        QTest::newRow("quick save") << 0;
    }

    void timeControlsKeepAGameOutOfTheTopScores() {
        const QByteArray control = QTest::currentDataTag();
        const QTemporaryDir folder;
        RecordedPhone phone(folder);
        phone.snake().open(Page::NewGame);
        phone.eat(2);
        if (control == "rewind")
            QVERIFY(phone.recorder.rewindGame(1));
        phone.recorder.setAssisted(control == "speed");
        phone.recorder.setAssisted(false);
        if (control == "quick save")
            QVERIFY(phone.recorder.quickSave());

        // Not even a restart washes it clean.
        phone.machine.suspend();
        RecordedPhone restarted(folder, phone.platform);
        restarted.snake().open(Page::Continue);
        restarted.crash();
        QTEST(restarted.topScores(), "topScores");
        QCOMPARE(restarted.recorder.replay()->steps, restarted.game().steps());
    }

    void quickLoadLeavesAnotherPausedGameAlone() {
        const QTemporaryDir folder;
        RecordedPhone phone(folder);
        QVERIFY(!phone.recorder.quickLoad());
        phone.snake().open(Page::NewGame);
        phone.eat(3);
        const Canvas saved = phone.frame();
        QVERIFY(phone.recorder.quickSave());
        phone.crash();

        phone.platform.seed = 2;
        phone.snake().open(Page::NewGame);
        phone.eat(1);
        const snake::Game ranked = phone.game();
        QVERIFY(phone.recorder.quickLoad());
        QVERIFY(pictureOf(phone.game()) == saved);
        phone.machine.suspend();
        phone.crash();
        QCOMPARE(snake::loadPausedGame(phone.platform.records)->game, ranked);
        QCOMPARE(snake::loadPausedGame(phone.platform.records)->ranking, Ranking::Ranked);
    }

    void eachTopScoreKeepsItsReplayAndOldGamesGo() {
        const QTemporaryDir folder;
        RecordedPhone phone(folder);
        for (int game = 1; game <= Archive::kRecentGames + 2; ++game) {
            phone.platform.seed = game;
            phone.snake().open(Page::NewGame);
            phone.eat(1 + game % 7);
            phone.crash();
        }
        QCOMPARE(phone.recorder.archive().recentGames().size(), Archive::kRecentGames);
        QList<int> kept;
        for (const QString& path : phone.recorder.archive().topScores())
            kept += readReplayFile(path)->score;
        std::ranges::sort(kept, std::greater());
        const auto table = snake::ScoreTable::load(phone.platform.records, snake::ScoreTable::idOf({}, {}));
        QVERIFY(std::ranges::equal(kept, table.entries(), {}, {}, &ScoreEntry::score));
    }

    void gameTakenOverFromTheDemoIsRecordedFromThere() {
        const QTemporaryDir folder;
        RecordedPhone phone(folder);
        phone.snake().open(Page::Demo);
        phone.wait(1000);
        phone.tap(Key::Zero);
        phone.eat(2);
        QVERIFY(phone.recorder.replay()->steps < phone.game().steps());
        QVERIFY(gameAt(*fromBytes(toBytes(*phone.recorder.replay())), Replay::kMostSteps) == phone.game());
    }

    void rewoundEndingsAndFutureDatesPushNoGameOut() {
        const QTemporaryDir folder;
        for (int game = 10; game < 10 + Archive::kRecentGames; ++game)
            QVERIFY(writeFileAndFolders(
                folder.filePath(u"recent/29990101-0000%1-000-%1.brickplay"_s.arg(game)), "old"));
        RecordedPhone phone(folder);
        phone.snake().open(Page::NewGame);
        phone.eat(2);
        for (int ending = 0; ending <= Archive::kRecentGames; ++ending) {
            phone.crash();
            QVERIFY(phone.recorder.rewindGame(3));
        }
        const QStringList kept = phone.recorder.archive().recentGames();
        QCOMPARE(kept.filter("/recent/29990101-0000").size(), Archive::kRecentGames);
        QCOMPARE(std::ranges::count_if(kept, isReplayFile), 2);
        QVERIFY(isReplayFile(kept.first()));
    }

    void gifMayHaveItsMostStepsAndNoMore() {
        const PackView pack = openBuiltinPack();
        Replay replay = Replay::of(snake::SnakePlaythrough(pack, snake::Game()), pack);
        replay.keys.assign(GifOptions::kMostSteps + 1, kStep);
        const auto cause = [&](int last) {
            return toGif(replay, pack, {.last = last}, [](int /*frames*/) { return false; }).problem().cause;
        };
        QCOMPARE(cause(GifOptions::kMostSteps), "cancelled");
        QVERIFY(cause(GifOptions::kMostSteps + 1).contains("at most"));
    }

    void aRewindPlaysTheReplayOnce() {
        const PackView pack = openBuiltinPack();
        static int starts = 0;
        Recorder recorder(pack, [](const Replay& replay, const PackView& itsPack) {
            ++starts;
            return startGame(replay, itsPack);
        });
        snake::SnakePlaythrough played(pack, snake::Game(snake::Setup{.rules = pack.mode(0)}));
        recorder.began(played);
        for (int step = 0; step < 5; ++step) {
            played.advance(played.untilNextEvent());
            recorder.stepped(played);
        }
        const snake::SnakePlaythrough earlier(pack, *snake::Game::load(*recorder.rewind(2)));
        recorder.began(earlier);
        recorder.began(earlier);
        QCOMPARE(recorder.replay()->steps, 3);
        QCOMPARE(starts, 1);
    }

    void anyAppIsReplayedAndRewoundFromItsKeys() {
        const PackView pack = openBuiltinPack();
        const Starter start = [](const Replay& /*replay*/,
                                 const PackView& /*pack*/) -> std::shared_ptr<Playthrough> {
            return std::make_shared<SketchPlaythrough>();
        };
        SketchPlaythrough sketch;
        Machine machine(sketch);
        Recorder recorder(pack, start);
        machine.setKeyListener(&recorder);
        recorder.began(sketch);
        std::vector<Canvas> frames;
        // Some keys are held over several steps, and so repeat.
        for (std::mt19937 random(1); frames.size() < 60; frames.push_back(machine.frame())) {
            machine.setKey(Key(2 + 2 * (random() % 4)), random() % 2 == 0);
            machine.step();
            recorder.stepped(sketch);
            machine.present();
        }
        QVERIFY(recorder.rewind(10));
        Playback playback(*recorder.replay(), pack, start);
        while (playback.step()) {
            Canvas frame;
            playback.game().draw(frame);
            QVERIFY(frame == frames[playback.position() - 1]);
        }
        QCOMPARE(playback.position(), 50);
    }

    void damagedReplaysAreRefusedByCause_data() {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::newRow("newer") << QByteArray("\"version\": 2") << QByteArray("\"version\": 3");
        QTest::newRow("cut short") << QByteArray("}") << QByteArray();
        QTest::newRow("start cannot be read")
            << QByteArray("\"start\": \"") << QByteArray("\"start\": \"AAAA");
        QTest::newRow("do not fit") << QByteArray("\"keys\": \"") << QByteArray("\"keys\": \"x");
        QTest::newRow("score") << QByteArray("\"score\": ") << QByteArray("\"score\": 1");
        QTest::newRow("at most") << QByteArray("\"keys\": \"")
                                 << "\"keys\": \"" + QByteArray(Replay::kMostSteps, '.');
    }

    void damagedReplaysAreRefusedByCause() {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        const auto read = fromBytes(toBytes(sampleReplay()).replace(from, to));
        QVERIFY(!read);
        QVERIFY2(read.problem().cause.contains(QTest::currentDataTag()), qPrintable(read.problem().cause));
    }

    void gifDecodesToTheFramesPlayed_data() {
        QTest::addColumn<int>("palette");
        QTest::newRow("green") << 0;
        QTest::newRow("rainbow") << 9;
    }

    void gifDecodesToTheFramesPlayed() {
        QFETCH(int, palette);
        const QTemporaryDir folder;
        const Replay replay = sampleReplay();
        QVERIFY(writeReplayFile(folder.filePath("game"), replay));
        const QStringList command{"replay",    folder.filePath("game"),
                                  "--gif",     folder.filePath("game.gif"),
                                  "--from",    "5",
                                  "--scale",   "3",
                                  "--palette", QTest::currentDataTag()};
        const test::Outcome outcome = test::runProgram(command);
        QCOMPARE(outcome.errors, "");
        QCOMPARE(outcome.jsonLines().first()["score"], replay.score);
        QCOMPARE(test::runProgram(command).status, 1);

        // Qt's decoder shares no code with giflib.
        QImageReader gif(folder.filePath("game.gif"));
        QCOMPARE(gif.imageCount(), replay.steps - 4);
        const Palette colours = openBuiltinPack().palette(palette);
        for (int step = 5; step <= replay.steps; ++step) {
            const snake::Game game = gameAt(replay, step);
            const Canvas frame = pictureOf(game);
            Scene scene;
            snake::describeGame(scene, game);
            QImage expected(Canvas::kWidth, Canvas::kHeight, QImage::Format_RGB32);
            for (int index = 0; index < Canvas::kWidth * Canvas::kHeight; ++index) {
                const Point dot{index % Canvas::kWidth, index / Canvas::kWidth};
                const Colour colour = frame.isInk(dot) ? inkAt(colours, scene, dot) : colours.paper;
                expected.setPixel(dot.x, dot.y, qRgb(colour.red, colour.green, colour.blue));
            }
            QCOMPARE(gif.read().convertToFormat(QImage::Format_RGB32), expected.scaled(expected.size() * 3));
            if (step < replay.steps)
                QCOMPARE(gif.nextImageDelay(), game.stepTime().count());
        }
    }

    void replayOfAnotherPackSaysSo() {
        const QTemporaryDir folder;
        Replay replay = sampleReplay();
        replay.pack = "Caves";
        replay.packChecksum = 7;
        QVERIFY(
            writeFile(folder.filePath("game.txt"), "\xef\xbb\xbf" + toBytes(replay).replace("\n", "\r\n")));
        const test::Outcome outcome = test::runProgram({"replay", folder.filePath("game.txt")});
        QCOMPARE(outcome.status, 0);
        QVERIFY(outcome.errors.contains("another pack") && outcome.errors.contains("Caves"));
    }

    void runSavesWhatItPlayed() {
        const QTemporaryDir folder;
        const auto steps =
            test::runProgram({"run", "--keys", "8.4..........2.", "--record", folder.filePath("game")})
                .jsonLines();
        const auto replay = readReplayFile(folder.filePath("game"));
        QCOMPARE(replay->steps, steps.size());
        QCOMPARE(replay->score, 7);
        QCOMPARE(replay->maze, "No maze");
    }

    void bodyRunsFromHeadToTailColour() {
        using Slot = Scene::Slot;
        Palette palette{.colouring = Colouring::Coloured,
                        .accent = {1, 2, 3},
                        .gradientStart = {255, 0, 0},
                        .gradientEnd = {0, 0, 255}};
        QVERIFY(inkOf(palette, {Slot::Accent}) == palette.accent &&
                inkOf(palette, {Slot::Ink}) == palette.ink);
        QVERIFY(inkOf(palette, {Slot::Gradient, 0}) == palette.gradientStart &&
                inkOf(palette, {Slot::Gradient, 255}) == palette.gradientEnd);
        palette.gradientEnd = palette.gradientStart;
        palette.rainbow = 100;
        QVERIFY(inkOf(palette, {Slot::Gradient, 85}).green == 255 &&
                inkOf(palette, {Slot::Gradient, 85}).red < 5);
        palette.colouring = Colouring::Monochrome;
        QVERIFY(inkOf(palette, {Slot::Accent}) == palette.ink);
    }
};

QTEST_GUILESS_MAIN(ReplayTest)
#include "replay_test.moc"
