#include "core/snake/paused_game.h"
#include "support/file_store.h"
#include "tests/support/program.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <csignal>

using namespace brick;

/// The real executable on an X server of its own, since it must be sent keys.
class TerminationTest : public QObject {
    Q_OBJECT

private slots:
    void killedWindowKeepsItsGame_data() {
        QTest::addColumn<int>("signal");
        QTest::newRow("SIGTERM") << SIGTERM;
        QTest::newRow("SIGHUP") << SIGHUP;
        QTest::newRow("the X server dies") << 0;
    }

    void killedWindowKeepsItsGame() {
        QFETCH(int, signal);
        const QTemporaryDir home;
        QProcess server;
        server.start("Xvfb", {"-displayfd", "1", "-nolisten", "tcp", "-noreset"});
        const auto stopServer = qScopeGuard([&server] {
            server.terminate();
            server.waitForFinished();
        });
        QTRY_VERIFY_WITH_TIMEOUT(server.canReadLine(), 30'000);
        qputenv("DISPLAY", ':' + server.readLine().trimmed());
        qputenv("QT_QPA_PLATFORM", "xcb");
        qputenv("XDG_DATA_HOME", home.path().toUtf8());

        // A paused game that goes on for ever, straight ahead.
        FileStore store(home.filePath("brickphone"));
        snake::Match paused(snake::Game(), snake::Ranking::Ranked);
        snake::savePausedGame(store, paused);
        QProcess program;
        program.start(test::programPath(), {"--start", "menu"});
        const QString keys =
            "search --sync --onlyvisible --class brickphone windowfocus --sync sleep 0.5 key space sleep 1";
        QCOMPARE(QProcess::execute("timeout", QStringList{"60", "xdotool"} + keys.split(' ')), 0);
        QCOMPARE(snake::loadPausedGame(store)->game.steps(), 0);

        signal != 0 ? kill(pid_t(program.processId()), signal) : kill(pid_t(server.processId()), SIGTERM);
        QVERIFY(program.waitForFinished());
        QVERIFY(snake::loadPausedGame(store)->game.steps() > 0);
    }
};

QTEST_GUILESS_MAIN(TerminationTest)
#include "termination_test.moc"
