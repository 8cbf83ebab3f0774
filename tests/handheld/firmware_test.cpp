// The real UF2 in the simulator, seen from its pins.

#include "handheld/host/backup.h"
#include "handheld/host/firmware_file.h"
#include "handheld/host/pack_transfer.h"
#include "handheld/host/tether.h"
#include "handheld/storage/slot.h"
#include "support/literals.h"
#include "tests/handheld/simulated_board.h"
#include "tests/handheld/twin.h"

#include <QJsonArray>
#include <QSignalSpy>
#include <QTest>

using namespace brick;
using namespace brick::test;

class FirmwareTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        simulator_.emplace();
        board_.emplace();
        simulator_->connect(*board_);
    }

    void drawsTheDesktopsFramesWithinItsBudgets() {
        const handheld::PreparedPack pack = *handheld::preparePack(packNamed(u"Twin"_s));
        done(handheld::sendPack(*board_, pack));
        int differences = 0;
        QSet<QByteArray> frames;
        Twin twin(*board_, *CompiledPack::open(pack.body), 3310, [&](Twin& moved) {
            // The board answers a request before it draws.
            simulator_->command(u"skip 10"_s);
            differences += simulator_->panel() != moved.frame() ? 1 : 0;
            frames.insert(toByteArray(moved.frame().bytes));
        });
        // Starting afresh checks the whole pack, and is no frame.
        simulator_->command(u"load"_s);
        tour(twin);
        QVERIFY(!twin.problem());
        QCOMPARE(differences, 0);
        QVERIFY(frames.size() > 300);
        QCOMPARE(simulator_->look(u"vibrations"_s).toInt() > 0, twin.platform().vibrations > 0);
        QVERIFY2(simulator_->look(u"panelBytes"_s).toInt() < twin.platform().framesShown * 504 / 3,
                 "only what changed is sent");

        const QJsonObject load = simulator_->command(u"load"_s);
        QCOMPARE_LE(load[u"busiestBurst"].toInt(), 250'000);
        QCOMPARE_LE(load[u"ramUsed"].toInt(), 64 * 1024);
        QCOMPARE_LE(handheld::bundledFirmware(u"v1"_s)->application.size(), 256 * 1024);
    }

    /// Four stages, or with BRICKPHONE_WHOLE_CAMPAIGN set, all of them.
    void playsTheCampaignAndKeepsItsProgress() {
        using snake::Page;
        int differences = 0;
        Twin twin(*board_, {}, 1);
        const auto compare = [&] {
            simulator_->command(u"skip 10"_s);
            differences += simulator_->panel() != twin.frame() ? 1 : 0;
        };
        simulator_->command(u"load"_s);
        const snake::CampaignProgress progress(twin.phone(), 0);
        const int stages = qEnvironmentVariableIsSet("BRICKPHONE_WHOLE_CAMPAIGN") ? progress.size() : 4;
        twin.open(Page::Stages);
        for (int place = 0; place < stages; ++place) {
            while (twin.snake().page() != Page::Play)
                twin.tap(Key::Navi);
            // With the hint, random food falls as it does for the stored solution.
            const snake::Game& game = twin.snake().match().game;
            if (game.hasRandomFood())
                twin.tap(Key::Zero);
            twin.tap(Key::Five);
            for (const char key : progress.stage(place).solution) {
                if (key != '.')
                    twin.tap(*keyNamed({&key, 1}));
                for (const int steps = game.steps(); key == '.' && game.steps() == steps && !game.isOver();)
                    twin.step();
                if (key != '.')
                    compare();
            }
            QCOMPARE(game.state(), snake::Game::State::Won);
            twin.tap(Key::Navi);
            compare();
        }
        QVERIFY(!twin.problem());
        QCOMPARE(differences, 0);
        QCOMPARE_LE(simulator_->command(u"load"_s)[u"ramUsed"].toInt(), 64 * 1024);

        twin.open(Page::Stages);
        simulator_->killAndRestart();
        // This is too little to be a battery, so there is no gauge, as on the desktop.
        simulator_->command(u"battery 1500"_s);
        for (const Key key : {Key::C, Key::Down, Key::Navi})
            simulator_->tap(key);
        QVERIFY(eventually([&] { return simulator_->panel() == twin.frame(); }));
    }

    void readsEachKeyOnceAndNoGhosts() {
        handheld::Tether tether(*board_);
        enter(tether, link::Mode::Live);
        QList<int> seen;
        connect(&tether, &handheld::Tether::keysChanged, [&](KeySet down) { seen.append(down.bits); });
        QList<int> expected;
        for (int key = 0; key < kKeyCount; ++key) {
            simulator_->tap(Key(key));
            expected << (1 << key) << 0;
            done(board_->link().ask(link::Poll()));
        }
        // On one line, so that no real time falls between the bounces.
        simulator_->command(
            u"down 5; skip 1; up 5; skip 5; down 5; skip 30; up 5; skip 5; down 5; skip 5; up 5; skip 30"_s);
        expected << (1 << 5) << 0;
        // With 1 and 2 down, 4 would bring a phantom 5.
        for (const bool isDown : {true, false})
            for (const Key key :
                 isDown ? QList{Key::One, Key::Two, Key::Four} : QList{Key::Four, Key::Two, Key::One})
                simulator_->setKey(key, isDown);
        expected << 0b10 << 0b110 << 0b10 << 0;
        done(board_->link().ask(link::Poll()));
        QCOMPARE(seen, expected);
    }

    void soundsEachPitchAtItsVolume_data() {
        QTest::addColumn<int>("pitch");
        QTest::addColumn<int>("volume");
        QTest::addColumn<double>("hertz");
        QTest::addColumn<double>("duty");
        QTest::newRow("lowest") << int(kLowestPitch) << 1 << 130.81 << 0.008;
        QTest::newRow("concert A") << 69 << kMaxVolume << 440.0 << 0.5;
        QTest::newRow("highest") << int(kHighestPitch) << 5 << 7902.13 << 0.11;
    }
    void soundsEachPitchAtItsVolume() {
        QFETCH(int, pitch);
        QFETCH(int, volume);
        QFETCH(double, hertz);
        QFETCH(double, duty);
        handheld::Tether tether(*board_);
        enter(tether, link::Mode::Live);
        const auto tonesOf = [&](int level) {
            simulator_->command(u"skip 20"_s);
            simulator_->command(u"tones"_s);
            tether.play({Pitch(pitch), Millis(200)}, level);
            done(board_->link().ask(link::Poll()));
            simulator_->command(u"skip 400"_s);
            return simulator_->command(u"tones"_s)[u"tones"].toArray();
        };
        QVERIFY(tonesOf(0).isEmpty());
        const QJsonArray tones = tonesOf(volume);
        QCOMPARE(tones.size(), 1);
        const QJsonObject tone = tones.first().toObject();
        QVERIFY(std::abs(tone[u"hertz"].toDouble() / hertz - 1) < 0.002);
        QVERIFY(std::abs(tone[u"duty"].toDouble() - duty) < 0.003);
        QVERIFY(std::abs(tone[u"milliseconds"].toDouble() - 200) < 20);
    }

    void keepsItsContrastThroughAKill() {
        const int usual = simulator_->look(u"panelVoltage"_s).toInt();
        QCOMPARE(usual, 0x3f);
        Twin twin(*board_, {}, 1);
        twin.open(snake::Page::Settings);
        for (const Key key : {Key::Down, Key::Navi, Key::Up, Key::Up, Key::Navi})
            twin.tap(key);
        QCOMPARE(twin.phone().settings().contrast, kDefaultContrast + 2);
        simulator_->killAndRestart();
        QCOMPARE(simulator_->look(u"panelVoltage"_s).toInt(), usual + 6);
    }

    void liveDesignWearsNoFlashAndEndsWithTheCable_data() {
        QTest::addColumn<QString>("ending");
        QTest::newRow("unplugged") << "unplug";
        QTest::newRow("the desktop has hung") << "skip 3100";
    }
    void liveDesignWearsNoFlashAndEndsWithTheCable() {
        QFETCH(QString, ending);
        // By then the menu has its battery gauge.
        simulator_->command(u"skip 3200"_s);
        done(board_->tap(Key::C));
        const Canvas menu = done(board_->screenshot());
        handheld::Tether tether(*board_);
        enter(tether, link::Mode::Live);
        Canvas drawing;
        drawing.bytes.fill(0x3c);
        tether.show(drawing);
        tether.setLight({200, 0, 0});
        tether.vibrate(Millis(50));
        done(board_->link().ask(link::Poll()));
        QCOMPARE(simulator_->panel(), drawing);
        QCOMPARE(simulator_->look(u"backlight"_s).toArray(), (QJsonArray{1, 0, 0}));
        QCOMPARE(simulator_->look(u"vibrations"_s).toInt(), 1);
        simulator_->tap(Key::Down);

        simulator_->command(ending);
        simulator_->command(u"skip 50"_s);
        // The title line shows whether the cable is in.
        const auto belowTitle = [](Canvas frame) {
            Painter(frame).fill({0, 0, Canvas::kWidth, 6}, kPaper);
            return frame;
        };
        QCOMPARE(belowTitle(simulator_->panel()), belowTitle(menu));
        QCOMPARE(simulator_->look(u"flashOperations"_s).toInt(), 0);
    }

    void playsOnWhenNobodyReads() {
        handheld::Tether tether(*board_);
        Twin(*board_, {}, 1).open(snake::Page::Demo);
        board_->link().close();
        simulator_->connect(*board_);
        enter(tether, link::Mode::Mirror);
        simulator_->command(u"stall on"_s);
        QSet<QByteArray> frames;
        for (int look = 0; look < 10; ++look) {
            simulator_->command(u"skip 600"_s);
            frames.insert(toByteArray(simulator_->panel().bytes));
        }
        QVERIFY(frames.size() >= 8);
        QCOMPARE(simulator_->look(u"starts"_s).toInt(), 1);
        simulator_->command(u"stall off"_s);
        done(board_->greet());
    }

    void sleepsAndDimsWhenIdle() {
        done(board_->tap(Key::C));
        simulator_->command(u"unplug"_s);
        simulator_->command(u"skip 1000"_s);
        const int before = simulator_->look(u"instructions"_s).toInt();
        simulator_->command(u"skip 10000"_s);
        // Of the 1,250 million cycles in that time.
        QCOMPARE_LT(simulator_->look(u"instructions"_s).toInt() - before, 1'000'000);

        simulator_->command(u"skip 21000"_s);
        QCOMPARE(simulator_->look(u"backlight"_s).toArray(), (QJsonArray{0, 0, 0}));
        simulator_->tap(Key::Down);
        QVERIFY(simulator_->look(u"backlight"_s)[1].toDouble() > 0);
    }

    void savesTheGameBeforeSwitchingOff_data() {
        QTest::addColumn<QStringList>("commands");
        QTest::newRow("power button") << QStringList{u"down power"_s, u"skip 1200"_s, u"up power"_s};
        QTest::newRow("flat battery") << QStringList{u"battery 3100"_s, u"skip 12000"_s};
    }
    void savesTheGameBeforeSwitchingOff() {
        QFETCH(QStringList, commands);
        simulator_->command(u"leak off; skip 3200"_s);
        Twin(*board_, {}, 1).open(snake::Page::Play);
        simulator_->command(u"unplug"_s);
        for (const QString& command : commands)
            simulator_->command(command);
        QVERIFY(eventually([&] { return simulator_->look(u"state"_s) == u"off"_s; }));

        simulator_->command(u"plug"_s);
        simulator_->awaitStart();
        simulator_->connect(*board_);
        QVERIFY(done(board_->measure(link::Region::Records)).size > 0);
    }

    void theWatchdogRestartsThenSkipsThePackThenShowsTheDrive() {
        done(handheld::sendPack(*board_, *handheld::preparePack(packNamed(u"Suspect"_s))));
        handheld::Tether tether(*board_);
        const QSignalSpy log(&tether, &handheld::Tether::logged);
        QList<link::PackState> states;
        for (int start = 2; start <= 5; ++start) {
            simulator_->command(u"hang"_s);
            simulator_->command(u"skip 4100"_s);
            QVERIFY(eventually([&] { return simulator_->look(u"starts"_s) == start; }));
            simulator_->awaitStart();
            if (start < 5) {
                simulator_->connect(*board_);
                states.append(board_->info().packState);
                QVERIFY(!done(handheld::backUp(*board_)).pack.isEmpty());
            }
        }
        QCOMPARE(states,
                 (QList{link::PackState::Stored, link::PackState::Damaged, link::PackState::Damaged}));
        QCOMPARE(simulator_->look(u"state"_s), u"drive"_s);
        QVERIFY(log.contains(QVariantList{u"The watchdog restarted the board"_s}));
    }

    void aBadPackFallsBackToTheBuiltInOne() {
        const QString builtin = board_->info().pack;
        QVERIFY(!runToEnd(board_->upload(link::Region::Pack, "no pack", {})));
        QVERIFY(!runToEnd(board_->upload(link::Region::Firmware, QByteArray(2000, 'x'), {})));
        QVERIFY(!runToEnd(board_->upload(link::Region::Records, QByteArray(70'000, 'x'), {})));
        done(handheld::sendPack(*board_, *handheld::preparePack(packNamed(u"Doomed"_s))));

        QByteArray flash = simulator_->flash();
        flash[storage::bodyOffset(storage::map::kPacks[0]) + 5000] ^= 1;
        simulator_->powerCycle(flash);
        simulator_->connect(*board_);
        QCOMPARE(board_->info().packState, link::PackState::Damaged);
        QCOMPARE(board_->info().pack, builtin);
        QVERIFY(done(handheld::backUp(*board_)).isPackDamaged());
    }

    void theBreadboardFirmwareRunsOnItsOwnCircuit() {
        SimulatedBoard breadboard({u"--board"_s, u"v0"_s});
        breadboard.connect(*board_);
        QCOMPARE(board_->info().board, u"v0");
        QCOMPARE(breadboard.look(u"backlight"_s).toArray(), QJsonArray{1});
        breadboard.tap(Key::C);
        QCOMPARE(breadboard.panel(), done(board_->screenshot()));
    }

private:
    void enter(handheld::Tether& tether, link::Mode mode) {
        tether.setMode(mode);
        done(board_->link().ask(link::Poll()));
    }

    std::optional<SimulatedBoard> simulator_;
    std::optional<handheld::Board> board_;
};

QTEST_GUILESS_MAIN(FirmwareTest)
#include "firmware_test.moc"
