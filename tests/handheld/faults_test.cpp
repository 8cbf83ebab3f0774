// Bad cables, and ports that are not a board's: each ends in success or in its own error.

#include "handheld/host/pack_transfer.h"
#include "handheld/host/tether.h"
#include "support/literals.h"
#include "tests/handheld/fake_port.h"
#include "tests/handheld/simulated_board.h"
#include "tests/handheld/twin.h"

#include <QTest>

#include <unistd.h>

using namespace brick;
using namespace brick::test;

class FaultsTest : public QObject {
    Q_OBJECT

private slots:
    void getsThroughNoise_data() {
        QTest::addColumn<QString>("noise");
        QTest::newRow("dropped") << "noise 0.0005 0 0";
        QTest::newRow("flipped") << "noise 0 0.0005 0";
        QTest::newRow("junk") << "noise 0 0 0.0005";
    }
    void getsThroughNoise() {
        QFETCH(QString, noise);
        SimulatedBoard simulator;
        handheld::Board board;
        simulator.command(noise + u"; flash-time off"_s);
        simulator.connect(board);
        done(handheld::sendPack(board, *handheld::preparePack(packNamed(u"Noisy"_s))));
        QCOMPARE(done(handheld::fetchPack(board)), packNamed(u"Noisy"_s));
        QVERIFY(board.link().retries() > 10);
    }

    void theMirrorRecoversFromNoise() {
        SimulatedBoard simulator;
        handheld::Board board;
        handheld::Tether tether(board);
        Canvas mirrored;
        connect(&tether, &handheld::Tether::frameShown, [&](const Canvas& frame) { mirrored = frame; });
        simulator.connect(board);
        tether.setMode(link::Mode::Mirror);
        simulator.command(u"noise 0.01 0.01 0.01"_s);
        // A key whose reply is lost is sent again, and must still count once.
        Twin twin(board, {}, 1);
        for (const Key key : {Key::C, Key::Down, Key::Down, Key::Down, Key::Down, Key::Up})
            twin.tap(key);
        QVERIFY(mirrored != twin.frame());
        simulator.command(u"noise 0 0 0"_s);
        QVERIFY(eventually([&] { return mirrored == twin.frame(); }));
    }

    void aFailedTransferSaysWhyAndLeavesTheOldPack_data() {
        QTest::addColumn<QString>("fault");
        QTest::addColumn<QString>("cause");
        QTest::newRow("unplugged") << "unplug 9000"
                                   << "unplugged";
        QTest::newRow("hopeless noise") << "noise 0.005 0.005 0.005"
                                        << "stopped answering";
    }
    void aFailedTransferSaysWhyAndLeavesTheOldPack() {
        QFETCH(QString, fault);
        QFETCH(QString, cause);
        SimulatedBoard simulator;
        handheld::Board board;
        simulator.connect(board);
        done(handheld::sendPack(
            board, *handheld::preparePack(R"({"format": "brickphone-pack", "version": 1, "name": "Old"})")));
        const handheld::PreparedPack pack = *handheld::preparePack(packNamed(u"Lost"_s));
        simulator.command(fault);
        const auto result = runToEnd(handheld::sendPack(board, pack));
        QVERIFY(!result && result.problem().cause.contains(cause));

        // Anything left spinning would wake this loop at once, again and again.
        bool isOver = false;
        int wakes = 0;
        QTimer::singleShot(300, [&] { isOver = true; });
        for (; !isOver; ++wakes)
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCOMPARE_LT(wakes, 20);

        simulator.command(u"noise 0 0 0; plug"_s);
        simulator.awaitStart();
        simulator.connect(board);
        QCOMPARE(board.info().pack, u"Old");
    }

    void namesAMissingPermission() {
        const FakePort locked({});
        QVERIFY(QFile::setPermissions(locked.port(), {}));
        // Root may open anything, so for a moment we are nobody.
        const bool isRoot = getuid() == 0 && setresuid(65534, 65534, 0) == 0;
        const auto problem = problemWithPort(locked.port());
        QVERIFY(!isRoot || setresuid(0, 0, 0) == 0);
        QVERIFY(problem && problem->cause.contains(u"dialout") && problem->cause.contains(u"udev"));
    }

    void namesWhatIsWrongWithAnotherDevice_data() {
        QTest::addColumn<QByteArray>("chatter");
        QTest::addColumn<QByteArray>("greeting");
        QTest::addColumn<QString>("cause");
        QTest::newRow("silent") << QByteArray() << QByteArray() << "no answer";
        QTest::newRow("a prompt") << QByteArray(">>> ") << QByteArray()
                                  << "what answers here runs other firmware";
        QTest::newRow("a later link") << QByteArray() << QByteArray("\0\x63", 2) << "version 99";
        QTest::newRow("half a greeting") << QByteArray() << QByteArray("\0\1\2", 3) << "makes no sense";
    }
    void namesWhatIsWrongWithAnotherDevice() {
        QFETCH(QByteArray, chatter);
        QFETCH(QByteArray, greeting);
        QFETCH(QString, cause);
        const FakePort device([&](const link::Packet& packet) {
            return greeting.isEmpty() ? chatter
                                      : toByteArray(link::Encoder().encode(
                                            {link::Type::Reply, packet.sequence, asSpan(greeting)}));
        });
        handheld::Board board;
        const auto result = runToEnd(board.connectTo({device.port()}));
        QVERIFY(!result && !board.link().isOpen());
        QVERIFY2(result.problem().cause.contains(cause), qPrintable(result.problem().cause));
    }
};

QTEST_GUILESS_MAIN(FaultsTest)
#include "faults_test.moc"
