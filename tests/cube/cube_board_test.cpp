// The real boot loader and firmware, in the simulator.

#include "app/window/cube/cube_panel.h"
#include "cube/host/firmware.h"
#include "cube/host/pack_settings.h"
#include "cube/host/session.h"
#include "cube/logic/tether.h"
#include "cube/simulator/board.h"
#include "editor/workspace/asset_commands.h"
#include "support/files.h"
#include "tests/cube/cube_window.h"
#include "tests/devices/on_screen.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace brick;
using namespace brick::cube;
using namespace brick::test;
using namespace std::chrono_literals;

namespace {

constexpr int kPatienceMs = 90'000;

/// A board with the firmware on it, just after its greeting.
struct RunningBoard {
    explicit RunningBoard(const Settings& settings)
        : board(*flashWithBootLoader(*withSettings(*bundledFirmware(), settings))) {
        board.drivers().onScan = [this](const Frame& frame) { scans += bytesOf(frame); };
        start();
    }

    void start() {
        board.reset();
        QByteArray greeting;
        for (int waited = 0; waited < 3000 && !greeting.endsWith('\n'); ++waited) {
            board.run(1ms);
            greeting += board.takeOutput();
        }
        seed = greeting.split(' ').last().trimmed().toUInt();
    }

    SimulatedBoard board;
    QList<QByteArray> scans;
    quint32 seed = 0;
};

/// The simulator's program, on a pty.
struct SimulatorProgram {
    SimulatorProgram() {
        process.start(buildPath(u"cube/simulate-cube"_s),
                      {u"--port"_s, port, u"--flash"_s, file, u"--scans"_s});
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(port), kPatienceMs);
    }
    ~SimulatorProgram() {
        process.terminate();
        process.waitForFinished();
    }

    QByteArray flash() const { return *readFile(file, kFlashSize); }

    QTemporaryDir folder;
    QString port = folder.filePath(u"port"_s);
    QString file = folder.filePath(u"flash"_s);
    QProcess process;
};

} // namespace

class CubeBoardTest : public QObject {
    Q_OBJECT

private slots:
    void thePinsShowTheWindowsFrames() {
        // Short games that are often lost, so that every scene comes soon.
        const Settings settings{.framesPerMove = 2,
                                .winningLength = 12,
                                .straightness = 0,
                                .caution = 0,
                                .shyness = 0,
                                .whim = 40};
        RunningBoard cube(settings);
        Show show(settings, cube.seed);
        const QByteArray dark(sizeof(Frame), 0);
        QList<QByteArray> expected;
        QSet<int> scenes;
        while (scenes.size() < 4 || show.scene() != Show::Scene::Birth) {
            const QByteArray frame = nextFrameOf(show);
            scenes += int(show.scene());
            if (!expected.isEmpty() || frame != dark)
                expected << frame << frame;
        }
        cube.board.run(expected.size() * 10ms + 200ms);
        while (cube.scans.value(0) == dark)
            cube.scans.removeFirst();
        for (int index = 0; index < expected.size(); ++index)
            QVERIFY2(cube.scans.value(index) == expected[index], qPrintable(u"scan %1"_s.arg(index)));

        QCOMPARE(cube.board.drivers().faults(), QStringList());
        const QByteArray log = cube.board.takeOutput();
        QVERIFY2(log.contains("won at length 12") && log.contains("trapped") && !log.contains("late"), log);
        const SimulatedBoard::Usage& usage = cube.board.usage();
        qInfo() << expected.size() / 2 << "frames; scan" << 100.0 * usage.scanning / usage.total << "%; stack"
                << usage.deepestStack;
        QVERIFY(usage.scanning > usage.total / 20 && usage.scanning < usage.total / 5);
        QVERIFY(usage.deepestStack > 100 && usage.deepestStack < 256);
        QVERIFY(bundledFirmware()->size() <= 7000);
    }

    void everyPowerUpPlaysNewGamesAndALateFrameIsLogged() {
        RunningBoard cube({});
        const quint32 first = cube.seed;
        cube.start();
        QVERIFY(cube.seed != first);
        cube.board.run(100ms);
        QCOMPARE(cube.board.takeOutput(), "");
        cube.board.stall(50ms);
        cube.board.run(100ms);
        QVERIFY(cube.board.takeOutput().startsWith("late frame"));
    }

    void tetheredFramesAreShownWholeAndThenTheCubePlaysOn_data() {
        // The desktop sends at the cube's own pace, so its frames keep their place in the cube's 20 ms.
        QTest::addColumn<int>("phase");
        for (const int phase : {0, 3, 6, 10, 15})
            QTest::addRow("%d ms", phase) << phase;
    }

    void tetheredFramesAreShownWholeAndThenTheCubePlaysOn() {
        QFETCH(int, phase);
        RunningBoard cube({});
        cube.board.run(100ms + phase * 1ms);
        QList<QByteArray> sent;
        for (int number = 0; number < 20; ++number) {
            Frame frame;
            for (int cell = 0; cell < cube::kCellCount; ++cell)
                frame.lights[cell] = {uint8_t(cell + number), uint8_t(254 - cell), uint8_t(3 * cell)};
            const bool isDamaged = number == 10;
            cube.board.send(char(kFrameStart) + bytesOf(frame) + char(checksumOf(frame) ^ int(isDamaged)));
            // The first may overflow the input while one of the cube's own frames waits to be shown.
            if (!isDamaged && number > 0)
                sent += bytesOf(frame);
            cube.board.run(20ms);
        }
        cube.board.run(300ms);
        cube.scans.erase(std::unique(cube.scans.begin(), cube.scans.end()), cube.scans.end());
        QVERIFY(cube.scans.mid(cube.scans.size() - sent.size()) == sent);
        cube.board.run(1s);
        QVERIFY(cube.scans.last() != sent.last());
        QCOMPARE(cube.board.takeOutput(), "damaged frame\r\n");
        QCOMPARE(cube.board.drivers().faults(), QStringList());
    }

    void theDecoderRefusesWhatTheDataSheetDoes() {
        const auto faultsOf = [](int bits, Cycles level, Cycles beforeLatch) {
            Drivers drivers;
            Cycles now{};
            for (int bit = 1; bit <= bits; ++bit)
                drivers.setPortB(bit % 2 * 2, now += level);
            now += beforeLatch;
            for (int edge = 1; edge <= 8; ++edge)
                drivers.setPortB(edge % 2, now += 1us);
            return drivers.faults().join(u';');
        };
        QCOMPARE(faultsOf(416, 1us, 221us), u""_s);
        QVERIFY(faultsOf(416, 1us, 11us).contains(u"220 us"));
        QVERIFY(faultsOf(416, 8us, 221us).contains(u"7.2 us"));
        QVERIFY(faultsOf(414, 1us, 221us).contains(u"416 bits"));
    }

    void avrdudeVerifiesWhatTheCommandFlashed() {
        const SimulatorProgram simulator;
        QVERIFY(simulator.flash() == *flashWithBootLoader());
        const Outcome outcome = runProgram({u"cube"_s, u"flash"_s, u"--port"_s, simulator.port});
        QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
        QVERIFY(simulator.flash() == *flashWithBootLoader(*bundledFirmware()));

        if (QStandardPaths::findExecutable(u"avrdude"_s).isEmpty())
            QSKIP("avrdude is not installed");
        QProcess avrdude;
        avrdude.start(u"avrdude"_s, u"-c arduino -p m328p -b 57600 -P"_s.split(u' ')
                                        << simulator.port << u"-U"_s
                                        << u"flash:v:%1:i"_s.arg(buildPath(u"firmware/cube.hex"_s)));
        QVERIFY(avrdude.waitForFinished(kPatienceMs));
        const QByteArray said = avrdude.readAllStandardError();
        QVERIFY2(avrdude.exitCode() == 0 && said.contains("verified"), said);
    }

    void theSimulatorFailsInTheLanguageThatItIsGiven() {
        const QTemporaryDir folder;
        QVERIFY(writeFile(folder.filePath(u"flash"_s), "short"));
        QProcess simulator;
        simulator.setWorkingDirectory(folder.path());
        simulator.start(buildPath(u"cube/simulate-cube"_s),
                        u"--lang es_ES --port port --flash flash"_s.split(u' '));
        QVERIFY(simulator.waitForFinished(kPatienceMs));
        QVERIFY(simulator.readAllStandardError().contains("no es la memoria flash"));
    }

    void eachFailureHasItsCause() {
        const auto causeOf = [](const QString& port, const QByteArray& firmware) {
            Flasher flasher;
            return runToEnd(flasher.flash(port, firmware)).problem().cause;
        };
        SimulatorProgram simulator;
        QVERIFY(causeOf(simulator.port, QByteArray(kBootLoaderAddress + 1, 0)).contains(u"the cube takes"));
        QVERIFY(causeOf(simulator.port + u'2', "x").contains(u"no such port"));
        QVERIFY(causeOf(simulator.file, "x").contains(u"not a serial port"));
        {
            SerialPort other;
            QVERIFY(other.openAt(simulator.port, 57600));
            QVERIFY(causeOf(simulator.port, "x").contains(u"busy"));
        }
        const Outcome unnamed = runProgram({u"cube"_s, u"flash"_s});
        QVERIFY(unnamed.status == 1 && unnamed.errors.contains(u"--port"));
        QVERIFY(simulator.flash() == *flashWithBootLoader());

        Flasher flasher;
        connect(&flasher, &Flasher::progressed, this, [&](const QString&, int done) {
            if (done > 0)
                simulator.process.kill();
        });
        QVERIFY(runToEnd(flasher.flash(simulator.port, *bundledFirmware()))
                    .problem()
                    .cause.contains(u"unplugged"));
        QVERIFY(flasher.stateNote().contains(u"flashed again"));
    }

    void theWindowFlashesAfterACancelAndThenTethers() {
        SimulatorProgram simulator;
        CubeWindow desk;
        editor::Document& document = desk.services.document();
        editor::addAsset(document, AssetKind::Cube);
        QVERIFY(document.edit(CubeDesign{.winningLength = 9}, {}));
        desk.action(u"Flash firmware").trigger();
        auto* panel = desk.find<app::CubePanel>();
        const auto log = [panel] { return panel->findChild<QPlainTextEdit*>()->toPlainText(); };
        QVERIFY(comesToSay(desk.window, u"Waiting for the cube's port"));
        QVERIFY(press(desk.window, u"Close guide"));

        panel->portBar().setPort(simulator.port);
        desk.action(u"Flash firmware").trigger();
        QTRY_VERIFY_WITH_TIMEOUT(simulator.flash()[512] != kErased, kPatienceMs);
        QVERIFY(press(desk.window, u"Cancel"));
        QVERIFY(log().contains(u"flashed again"));

        desk.action(u"Flash firmware").trigger();
        QVERIFY(comesToSay(desk.window, u"It is up to date"));
        QVERIFY2(log().contains(u"Board: Brickphone cube"), qPrintable(log()));
        QVERIFY(simulator.flash() ==
                *flashWithBootLoader(*withSettings(*bundledFirmware(), {.winningLength = 9})));

        // The page's picture is the board's own game, played again from its seed.
        QSet<QByteArray> pictured;
        QByteArray scans;
        QVERIFY(QTest::qWaitFor(
            [&] {
                scans += simulator.process.readAll();
                pictured += bytesOf(panel->findChild<CubeView*>()->frame()).toHex();
                return std::ranges::count_if(
                           pictured, [&](const QByteArray& frame) { return scans.contains(frame); }) > 5;
            },
            kPatienceMs));

        // The board's own snake has no grey, so it cannot show these frames by chance.
        QVERIFY(document.edit(CubeDesign{.head = {200, 200, 200}, .tail = {90, 90, 90}}, {}));
        QVERIFY(comesToSay(desk.window, u"Not the open pack's"));
        QSet<QByteArray> frames;
        connect(desk.find<ShowRunner>(), &ShowRunner::frameChanged, &simulator.process,
                [&](const Frame& frame) { frames += bytesOf(frame).toHex(); });
        desk.action(u"Live design").trigger();
        QSet<QByteArray> shown;
        connect(&simulator.process, &QIODevice::readyRead, panel, [&] {
            while (simulator.process.canReadLine())
                if (const QByteArray scan = simulator.process.readLine().trimmed(); frames.contains(scan))
                    shown += scan;
        });
        QTRY_VERIFY_WITH_TIMEOUT(shown.size() > 20, kPatienceMs);
        QCOMPARE(simulator.process.readAllStandardError(), "");

        simulator.process.kill();
        QTRY_VERIFY_WITH_TIMEOUT(!desk.action(u"Live design").isChecked(), kPatienceMs);
        QVERIFY(panel->findChild<QLabel*>(u"failure"_s)->text().contains(u"unplugged"));
        QVERIFY(!desk.find<ShowRunner>()->isRunning());
    }

    void theGuideSetsUpASimulatedCubeThoughItsCableIsPulled() {
        CubeWindow desk;
        const QWidget& window = desk.window;
        desk.window.pages().open(app::Pages::kCube);
        QVERIFY(press(window, u"Put it on a real cube") && press(window, u"Try without a board"));
        QVERIFY(comesToSay(window, u"only its boot loader") && press(window, u"Set up a cube"));
        QVERIFY(press(window, u"Next") && press(window, u"Pull cable"));
        QVERIFY(comesToSay(window, u"Waiting for the cube's port") &&
                !buttonIn(window, u"Next")->isEnabled());
        QVERIFY(press(window, u"Plug in") && press(window, u"Next") && press(window, u"Flash"));
        QVERIFY(comesToSay(window, u"Writing") && press(window, u"Pull cable"));
        QVERIFY(comesToSay(window, u"Flashing failed") && press(window, u"Plug in"));
        QVERIFY(comesToSay(window, u"about ten seconds") && press(window, u"Retry"));

        const auto* view = desk.find<app::CubePanel>()->findChild<CubeView*>();
        const auto isAll = [view](uint8_t Light::*colour) {
            return std::ranges::all_of(view->frame().lights, [&](Light light) {
                return light.*colour > 0 && light.red + light.green + light.blue == light.*colour;
            });
        };
        QVERIFY(comesToSay(window, u"all 64 lights red"));
        QTRY_VERIFY_WITH_TIMEOUT(isAll(&Light::red), kPatienceMs);
        QVERIFY(press(window, u"Yes") && press(window, u"Pull cable"));
        QVERIFY(comesToSay(window, u"Plug it in again") && press(window, u"Plug in"));
        QTRY_VERIFY_WITH_TIMEOUT(isAll(&Light::green), kPatienceMs);
        QVERIFY(press(window, u"Two upright rods are dark") && comesToSay(window, u"bent or unsoldered pin"));
        QVERIFY(press(window, u"Skip") && press(window, u"Yes") && press(window, u"Yes"));
        QVERIFY(comesToSay(window, u"Still to mend: Green") && press(window, u"Finish"));
        QVERIFY(comesToSay(window, u"It is up to date"));
    }
};

QTEST_MAIN(CubeBoardTest)
#include "cube_board_test.moc"
