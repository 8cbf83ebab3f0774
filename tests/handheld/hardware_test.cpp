// The firmware against what a real board does to it: the power circuit, poor contacts, long wires and hubs.

#include "tests/handheld/simulated_board.h"

#include <QJsonArray>
#include <QTest>

using namespace brick;
using namespace brick::test;

class HardwareTest : public QObject {
    Q_OBJECT

private slots:
    void staysDarkAndStillAfterTheLatchRestartsIt() {
        start();
        run(u"unplug; down power; skip 1300; up power; skip 6000"_s);
        QCOMPARE(simulator_->look(u"starts"_s).toInt(), 2);
        QVERIFY(isAsleep());
        run(u"skip 600000"_s);
        QCOMPARE(simulator_->look(u"starts"_s).toInt(), 2);
        run(u"down power; skip 100; up power; skip 300"_s);
        QVERIFY(isLit());

        // Where the circuit does cut the power, the shortest press starts the board.
        run(u"leak off; down power; skip 1300; up power; skip 6000"_s);
        QCOMPARE(simulator_->look(u"state"_s), u"off"_s);
        run(u"down power; skip 30; up power; skip 3000"_s);
        QVERIFY(isLit());

        run(u"leak on; battery 3100; skip 20000"_s);
        QVERIFY(isAsleep());
    }

    void sleepsWithNoClockAndWakesOnAKey() {
        start({u"--board"_s, u"v0"_s});
        simulator_->tap(Key::C);
        run(u"unplug; skip 1000"_s);
        const Canvas menu = simulator_->panel();

        run(u"skip 303000"_s);
        QVERIFY(isAsleep());
        run(u"down down; skip 100; up down; skip 300"_s);
        QVERIFY(isLit());
        QCOMPARE(simulator_->panel(), menu);

        // A key that stays down does not keep it awake, and its release does not wake it.
        run(u"down c; skip 6000"_s);
        QVERIFY(isAsleep());
        run(u"up c; skip 1000"_s);
        QVERIFY(isAsleep());
        run(u"plug; skip 300"_s);
        simulator_->awaitStart();
        simulator_->connect(board_);
        QVERIFY(isLit());
        QCOMPARE(simulator_->look(u"starts"_s).toInt(), 1);
    }

    void tellsAChargerFromAFlatBattery_data() {
        QTest::addColumn<QString>("board");
        QTest::newRow("v1") << "v1";
        QTest::newRow("v0") << "v0";
    }
    void tellsAChargerFromAFlatBattery() {
        QFETCH(QString, board);
        start({u"--board"_s, board});
        simulator_->tap(Key::C);
        run(u"plug charger; battery 3100; skip 15000"_s);
        QVERIFY(isLit());
        run(u"unplug; skip 17000"_s);
        QVERIFY(isAsleep());
    }

    void ignoresThePressThatWakesItAndWhatThatDoesToC7() {
        start();
        simulator_->connect(board_);
        const auto isNear = [&](int millivolts) {
            return std::abs(done(board_.status()).status.batteryMillivolts - millivolts) < 20;
        };
        run(u"skip 3200; down power; skip 1300; up power; skip 4000"_s);
        QVERIFY(!isLit());
        QVERIFY(isNear(3900));
        run(u"down power; skip 950; up power; skip 500"_s);
        QVERIFY(isLit());
        QVERIFY(isNear(3900));
        run(u"battery 3700; skip 9000"_s);
        QVERIFY(isNear(3700));
        QVERIFY(std::abs(done(board_.status()).readings->batteryPercent - 20) <= 3);
    }

    void showsTheChargeAndWarnsWhenItIsLow() {
        start({u"--board"_s, u"v0"_s});
        simulator_->tap(Key::C);
        QList<Canvas> seen;
        // No battery to be measured, a full one, a low one with the warning, and the same without.
        for (const QString& commands : {u"skip 100"_s, u"battery 4150; unplug; skip 300"_s,
                                        u"battery 3400; skip 3000"_s, u"skip 8000"_s}) {
            run(commands);
            QVERIFY2(!seen.contains(simulator_->panel()), qPrintable(commands));
            seen += simulator_->panel();
        }
    }

    void startsOnUsbThatItCannotSense() {
        start({u"--wiring"_s, u"vbus=none,vsys=none"_s});
        run(u"skip 3000"_s);
        QVERIFY(isLit());
    }

    void aBreadboardLivesOnItsCable() {
        start({u"--board"_s, u"breadboard"_s});
        QCOMPARE(simulator_->command(u"unplug; skip 50; look"_s)[u"state"], u"off"_s);
        QCOMPARE(simulator_->command(u"down bootsel; plug; up bootsel; look"_s)[u"state"], u"drive"_s);
        QCOMPARE(simulator_->command(u"unplug; look"_s)[u"state"], u"off"_s);
        run(u"plug; skip 300"_s);
        QVERIFY(isLit());
    }

    void mendsThePanelWithinASecondOrSo_data() {
        QTest::addColumn<QString>("board");
        QTest::newRow("PCD8544") << "v1";
        QTest::newRow("SSD1306") << "breadboard-oled";
    }
    void mendsThePanelWithinASecondOrSo() {
        QFETCH(QString, board);
        start({u"--board"_s, board});
        simulator_->tap(Key::C);
        run(u"skip 3500"_s);
        const QJsonObject before = simulator_->command(u"look"_s);
        QVERIFY(simulator_->command(u"glitch; look"_s)[u"panel"] != before[u"panel"]);
        const QJsonObject after = simulator_->command(u"skip 2000; look"_s);
        for (const QString& key : {u"panel"_s, u"glass"_s, u"panelVoltage"_s})
            QCOMPARE(after[key], before[key]);
    }

    void readsKeysThroughLongWires() {
        start();
        simulator_->tap(Key::C);
        const Canvas menu = simulator_->panel();
        // A row that is still high from the third column would make # a Down too.
        run(u"key-fall 25"_s);
        simulator_->tap(Key::Hash);
        QCOMPARE(simulator_->panel(), menu);
        simulator_->tap(Key::Down);
        QVERIFY(simulator_->panel() != menu);

        run(u"plug hub; skip 200"_s);
        QTRY_VERIFY_WITH_TIMEOUT(simulator_->look(u"port"_s).toBool(), 20'000);
    }

    void cleanup() { board_.link().close(); }

private:
    void start(const QStringList& options = {}) {
        simulator_.emplace(options);
        run(u"skip 300"_s);
    }

    void run(const QString& commands) { simulator_->command(commands); }

    bool isLit() {
        const QJsonObject seen = simulator_->command(u"look"_s);
        return seen[u"state"] == u"running"_s && seen[u"panelPowered"].toBool() &&
               seen[u"backlight"][0].toDouble() > 0;
    }

    bool isAsleep() {
        const QJsonObject seen = simulator_->command(u"look"_s);
        return seen[u"state"] == u"dormant"_s && seen[u"running"].toArray().isEmpty() &&
               !seen[u"panelPowered"].toBool() && seen[u"backlight"][0].toDouble() == 0;
    }

    std::optional<SimulatedBoard> simulator_;
    handheld::Board board_;
};

QTEST_GUILESS_MAIN(HardwareTest)
#include "hardware_test.moc"
