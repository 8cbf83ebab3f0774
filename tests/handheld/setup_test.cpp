// Setting a board up, from the first flash to its settings, through the host's API and the real program.

#include "handheld/host/backup.h"
#include "handheld/host/contents.h"
#include "handheld/host/flashing.h"
#include "handheld/host/tether.h"
#include "tests/handheld/simulated_board.h"
#include "tests/handheld/twin.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QSignalSpy>
#include <QTest>

using namespace brick;
using namespace brick::handheld;
using namespace brick::test;

class SetupTest : public QObject {
    Q_OBJECT

private slots:
    void aBlankBoardGetsOnlyTheWiringThatIsNamed() {
        // The second SPI unit, and every other wire moved too.
        const QString wires =
            u"clock=10,data=11,select=12,command=13,reset=14,row1=0,row2=1,row3=2,row4=3,column1=4,"
            "column2=5,column3=6,column4=7,buzzer=22,backlight=28,lit-when=low,rotation=180"_s;
        simulator_.emplace(QStringList{u"--blank"_s, u"--board"_s, u"breadboard"_s, u"--wiring"_s, wires});
        const QStringList flash{u"flash"_s, u"--drive"_s, simulator_->drive()};
        const Outcome refused = device(flash);
        QCOMPARE(refused.status, 1);
        for (const QString& name : knownBoards())
            QVERIFY(refused.errors.contains(u"--board "_s + name));
        QVERIFY(device(flash + QStringList{u"--board"_s, u"v0"_s, u"--wiring"_s, u"buzzer=18"_s})
                    .errors.contains(u"used twice"));
        QCOMPARE(simulator_->look(u"flashOperations"_s).toInt(), 0);

        QCOMPARE(device(flash + QStringList{u"--board"_s, u"breadboard"_s, u"--wiring"_s, wires}).status, 0);
        simulator_->tap(Key::C);
        const QJsonObject seen = simulator_->command(u"look"_s);
        QCOMPARE(seen[u"drivenPins"].toArray(), (QJsonArray{4, 5, 6, 7, 12, 13, 14, 22, 28}));
        QCOMPARE(seen[u"backlight"].toArray(), QJsonArray{1});
        QVERIFY(showsItsFrame());

        QCOMPARE(device({u"off"_s}).status, 0);
        QCOMPARE(json({u"info"_s})[u"on"], false);
        QCOMPARE(simulator_->look(u"backlight"_s).toArray(), QJsonArray{0});
    }

    void takesAnotherWiringAtOnceAndKeepsItThroughAnUpdate() {
        simulator_.emplace(QStringList{u"--board"_s, u"breadboard"_s, u"--wiring"_s,
                                       u"display=ssd1306-i2c,clock=27,data=26,address=0x3d,rotation=180"_s});
        simulator_->command(u"flash-time off"_s);
        simulator_->tap(Key::C);
        QVERIFY(!showsItsFrame());
        QVERIFY(device({u"wiring"_s, u"clock=27"_s}).errors.contains(u"The chip cannot use GP27"));
        QCOMPARE(json({u"wiring"_s, u"breadboard-oled"_s, u"clock=GP27"_s, u"data=26"_s,
                       u"rotation=180"_s})[u"board"],
                 u"custom"_s);
        // The title moves, and the menu does not.
        simulator_->tap(Key::C);
        simulator_->command(u"skip 300"_s);
        QVERIFY(showsItsFrame());
        QCOMPARE(simulator_->look(u"drivenPins"_s).toArray(), (QJsonArray{2, 3, 4, 5, 15}));
        QCOMPARE(simulator_->look(u"starts"_s).toInt(), 1);

        QCOMPARE(device({u"flash"_s, buildPath(u"firmware/brickphone.uf2"_s)}).status, 0);
        QCOMPARE(json({u"wiring"_s})[u"clock"], u"GP27"_s);
        simulator_->command(u"wire display=ssd1306-spi,clock=18,data=19,rotation=0"_s);
        QCOMPARE(device({u"wiring"_s, u"breadboard-oled-spi"_s}).status, 0);
        simulator_->tap(Key::C);
        QVERIFY(showsItsFrame());
    }

    void theCheckShowsWhichWiresAreWrong() {
        simulator_.emplace(QStringList{u"--board"_s, u"breadboard"_s, u"--wiring"_s, u"row1=4,column2=6"_s});
        handheld::Board board;
        Tether tether(board);
        KeyContacts contacts;
        connect(&tether, &Tether::contactsChanged, [&](const KeyContacts& now) { contacts = now; });
        simulator_->connect(board);
        tether.setMode(link::Mode::Check);
        const auto after = [&](const QString& commands) {
            done(board.status());
            simulator_->command(commands + u"; skip 50"_s);
            done(board.status());
            return contacts;
        };
        QMap<Key, KeyContact> seen;
        for (const Key key : {Key::One, Key::Two, Key::Five, Key::Six, Key::Nine, Key::Up, Key::Down}) {
            const QString name = toQString(nameOf(key));
            QCOMPARE(after(u"down "_s + name).closed.size(), 1);
            seen[key] = contacts.closed.first();
            QVERIFY(after(u"up "_s + name).closed.isEmpty());
        }
        QCOMPARE(seen[Key::Five], KeyContact(PinRole::Row1, PinRole::Row2));
        const auto mended = withKeysReordered(*board.info().wiring, seen);
        QVERIFY(mended);
        done(board.setWiring(*mended));
        QCOMPARE(after(u"down 1"_s).closed, QList{contactOf(Key::One)});
        QCOMPARE(after(u"up 1; wire row4=none; down 0"_s), KeyContacts());
        QCOMPARE(after(u"up 0; wire row4=3v3; wire row3=8; down 7; down *"_s).stuck,
                 (QList{PinRole::Row3, PinRole::Column1}));

        Canvas pattern;
        pattern.bytes.fill(0x81);
        tether.show(pattern);
        for (const int level : {1, 0}) {
            const auto part = std::uint8_t(255 * level);
            tether.setLight({part, part, part});
            done(board.status());
            QCOMPARE(simulator_->look(u"backlight"_s).toArray(), QJsonArray{level});
        }
        QCOMPARE(simulator_->panel(), pattern);

        done(board.setWiring(*presetNamed(u"breadboard-oled"_s)));
        QVERIFY(!done(board.status()).readings->isDisplayFound);
    }

    void showsScreenScoresAndSettings() {
        simulator_.emplace();
        handheld::Board board;
        Tether tether(board);
        simulator_->connect(board);
        QVERIFY(!isBehind(board.info(), *bundledFirmware(u"breadboard"_s)));
        QCOMPARE(board.info().details->packChecksum, CompiledPack().view().checksum());
        tether.setWatching(true);
        Twin twin(board, {}, 7);
        twin.open(snake::Page::Play);
        twin.eat(1);
        twin.crash();
        QVERIFY(eventually([&] { return tether.screen() == twin.frame(); }));
        const Contents contents = contentsOf(done(backUp(board)));
        QCOMPARE(contents.scores.size(), 1);
        QCOMPARE(contents.scores[0].entries[0].score, twin.snake().match().game.score());
        QVERIFY(board.info().details->scoreBytes > 0);

        const int writes = simulator_->look(u"flashOperations"_s).toInt();
        tether.changeSettings({.brightness = 0});
        for (std::uint8_t contrast = 0; contrast <= 12; ++contrast)
            tether.changeSettings({.contrast = contrast});
        QVERIFY(eventually([&] { return tether.readings() && tether.readings()->settings.contrast == 12; }));
        QCOMPARE(simulator_->look(u"flashOperations"_s).toInt(), writes + 2);
        QCOMPARE(simulator_->look(u"panelVoltage"_s).toInt(), 0x3f + 12);
        QCOMPARE(simulator_->look(u"backlight"_s).toArray(), (QJsonArray{0, 0, 0}));
        QCOMPARE(tether.readings()->palette.paper, CompiledPack().view().palette(0).paper);
        QVERIFY(!runToEnd(board.changeSettings({.volume = 8})));

        // Being watched does not wake it.
        done(board.switchOff());
        QVERIFY(eventually([&] { return !tether.readings()->isOn && tether.screen() == Canvas(); }));
        done(backUp(board));
        QVERIFY(!done(board.status()).readings->isOn);

        board.link().close();
        QCOMPARE(json({u"settings"_s, u"--volume"_s, u"2"_s}).toObject(),
                 (QJsonObject{{u"contrast"_s, 12}, {u"brightness"_s, 0}, {u"volume"_s, 2}}));
        QCOMPARE(json({u"scores"_s})[u"tables"][0][u"scores"][0][u"score"],
                 contents.scores[0].entries[0].score);
    }

    void updatesABoardOfTheFirstRelease_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("file");
        QTest::newRow("v1") << "v1"
                            << "brickphone.uf2";
        QTest::newRow("v0") << "v0"
                            << "brickphone-v0.uf2";
    }
    void updatesABoardOfTheFirstRelease() {
        QFETCH(QString, name);
        QFETCH(QString, file);
        const QString old = qEnvironmentVariable("BRICKPHONE_OLD_FIRMWARE");
        if (old.isEmpty())
            QSKIP("BRICKPHONE_OLD_FIRMWARE does not name the UF2 file of an earlier release.");
        simulator_.emplace(
            QStringList{u"--board"_s, name, u"--firmware"_s, QFileInfo(old).path() + u'/' + file});
        handheld::Board board;
        Tether tether(board);
        const QSignalSpy notices(&tether, &Tether::notice);
        simulator_->connect(board);
        const Firmware update = *firmwareUpdateFor(board.info());
        QVERIFY(isBehind(board.info(), update));
        QVERIFY(runToEnd(board.switchOff()).problem().cause.contains(u"Update the firmware"));
        QVERIFY(runToEnd(board.setWiring(*update.wiring)).problem().cause.contains(u"Update the firmware"));
        tether.setMode(link::Mode::Check);
        tether.changeSettings({.contrast = 3});
        tether.setWatching(true);
        QVERIFY(eventually([&] { return notices.size() == 2 && tether.screen() != Canvas(); }));
        QCOMPARE(tether.mode(), link::Mode::Alone);
        const QJsonValue pins = simulator_->look(u"drivenPins"_s);

        done(flash(board, {update}));
        QCOMPARE(board.info().board, name);
        QVERIFY(!isBehind(board.info(), update));
        QCOMPARE(simulator_->look(u"drivenPins"_s), pins);
    }

private:
    Outcome device(const QStringList& arguments) {
        return runProgram(QStringList(u"device"_s) + arguments +
                          QStringList{u"--port"_s, simulator_->port()});
    }

    QJsonValue json(const QStringList& arguments) {
        return device(arguments + QStringList(u"--json"_s)).jsonLines().value(0);
    }

    bool showsItsFrame() {
        handheld::Board board;
        simulator_->connect(board);
        simulator_->command(u"skip 100"_s);
        const Canvas frame = done(board.screenshot());
        return frame != Canvas() && simulator_->panel() == frame;
    }

    std::optional<SimulatedBoard> simulator_;
};

QTEST_GUILESS_MAIN(SetupTest)
#include "setup_test.moc"
