#include "app/terminal/key_decoder.h"
#include "core/snake/paused_game.h"
#include "emulator/replay/archive.h"
#include "tests/support/program.h"
#include "tests/support/test_phone.h"
#include "tests/terminal/pty_session.h"

#include <QTemporaryDir>
#include <QTest>

using namespace brick;
using snake::Page;
using test::PtySession;

class TerminalTest : public QObject {
    Q_OBJECT

    static Canvas menuAfter(const QList<Key>& keys) {
        test::TestPhone phone;
        for (const Key key : keys)
            phone.tap(key);
        return phone.frame();
    }

    static bool showsBoard(const PtySession& session) {
        return session.frame().isInk({0, 47}) && session.frame().isInk({83, 6});
    }

    const QStringList atMenu_{"--start", "menu"};

private slots:
    void showsThePhoneAtAnySizeThatFits_data() {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<bool>("hasQuadrants");
        QTest::newRow("80x24") << QSize(80, 24) << true;
        QTest::newRow("42x24") << QSize(42, 24) << true;
        QTest::newRow("84x24") << QSize(84, 24) << false;
        QTest::newRow("150x40") << QSize(150, 40) << false;
    }

    void showsThePhoneAtAnySizeThatFits() {
        QFETCH(QSize, size);
        const QTemporaryDir home;
        PtySession session(size, home.path(), atMenu_);
        QVERIFY(session.waitForFrame(menuAfter({})));
        QTEST(session.text().contains(u'▌'), "hasQuadrants");
        QVERIFY(session.output.contains("[48;5;") && !session.output.contains("[48;2;"));
        session.type("q");
        QCOMPARE(session.waitForExit(), 0);
        QVERIFY(session.isAsFound());
    }

    void usesThePalettesOwnColoursIn24Bit() {
        const QTemporaryDir home;
        PtySession session({80, 24}, home.path(), {"--colours", "24bit"});
        QVERIFY(session.waitFor([&] { return session.output.contains("[48;2;132;164;88m"); }));
    }

    void writesOnlyWhatChanged() {
        const QTemporaryDir home;
        PtySession session({84, 24}, home.path(), atMenu_);
        QVERIFY(session.waitForFrame(menuAfter({})));
        session.type("\r");
        QVERIFY(session.waitFor([&] { return showsBoard(session); }));
        session.output.clear();
        const Canvas before = session.frame();
        QVERIFY(session.waitFor([&] { return session.frame() != before; }));
        // A whole frame is over 2,000 bytes.
        QVERIFY2(session.output.size() < 1000, QByteArray::number(session.output.size()));
    }

    void splitSequencesAndALoneEscapeAreUnderstood() {
        const QTemporaryDir home;
        PtySession session({80, 24}, home.path(), atMenu_);
        QVERIFY(session.waitForFrame(menuAfter({})));
        session.type("\x1b[");
        QTest::qSleep(300);
        session.type("B\x1bOB\r");
        QVERIFY(session.waitForFrame(menuAfter({Key::Down, Key::Down, Key::Navi})));
        session.type("\x1b");
        QVERIFY(session.waitForFrame(menuAfter({Key::Down, Key::Down})));
    }

    void decoderReadsEachKindOfKey() {
        const auto keysIn = [](app::KeyDecoder& decoder, std::string_view bytes) {
            QList<Key> keys;
            for (const char byte : bytes)
                if (const app::TerminalInput input = decoder.feed(byte); std::holds_alternative<Key>(input))
                    keys += std::get<Key>(input);
            return keys;
        };
        using enum Key;
        app::KeyDecoder decoder;
        QCOMPARE(keysIn(decoder, "wASd7#\x7f"), (QList{Two, Four, Eight, Six, Seven, Hash, C}));
        QCOMPARE(keysIn(decoder, "\x1b[1;5D\x1b[6~\x1b\x1b[C"), (QList{Four, Down, C, Six}));
        // Function keys, and text that is not ours.
        QCOMPARE(keysIn(decoder, "\x1b[15~\x1bOS\x1b[[Añ"), QList<Key>());
        // The tail of an arrow that came too late is still not the letter A.
        keysIn(decoder, "\x1b");
        decoder.giveUpWaiting();
        QCOMPARE(keysIn(decoder, "[A"), QList{Two});
    }

    void tooSmallAWindowSaysTheSizeAndPauses() {
        const QTemporaryDir home;
        PtySession session({80, 24}, home.path(), atMenu_);
        QVERIFY(session.waitForFrame(menuAfter({})));
        session.type("\r");
        QVERIFY(session.waitFor([&] { return showsBoard(session); }));
        session.resize({60, 20});
        QVERIFY(session.waitFor([&] { return session.text().contains("needs 42x24"); }));
        session.resize({100, 30});
        QVERIFY(session.waitForFrame(menuAfter({Key::Navi, Key::C})));
    }

    void stopGivesTheTerminalBackAndPauses() {
        const QTemporaryDir home;
        PtySession session({80, 24}, home.path(), atMenu_);
        QVERIFY(session.waitForFrame(menuAfter({})));
        session.type("\r");
        QVERIFY(session.waitFor([&] { return showsBoard(session); }));
        session.type("\x1a");
        QVERIFY(session.waitFor([&] { return session.isAsFound(); }));
        session.type("\n");
        QVERIFY(session.waitForFrame(menuAfter({Key::Navi, Key::C})));
        session.type("s");
        QVERIFY(session.waitForFrame(menuAfter({Key::Navi, Key::C, Key::Down})));
    }

    void interruptKeepsTheGameAndGivesTheTerminalBack() {
        const QTemporaryDir home;
        PtySession session({80, 24}, home.path(), atMenu_);
        QVERIFY(session.waitForFrame(menuAfter({})));
        session.type("\r");
        QVERIFY(session.waitFor([&] { return showsBoard(session); }));
        session.type("\x03");
        QCOMPARE(session.waitForExit(), 0);
        QVERIFY(session.isAsFound());
        FileStore store(home.filePath("brickphone"));
        QVERIFY(snake::loadPausedGame(store));
    }

    void twoCopiesKeepEachOthersScores() {
        const QTemporaryDir home;
        FileStore store(home.filePath("brickphone"));
        std::array<std::optional<PtySession>, 2> sessions;
        for (std::uint32_t copy = 0; copy < sessions.size(); ++copy) {
            // Each continues a game that has scored and is one key from its death.
            snake::Game game({.seed = copy + 1});
            for (; game.foodsEaten() <= int(copy); game.step())
                game.press(test::keyTowardsFood(game));
            for (; game.state() != snake::Game::State::Blocked; game.step())
                game.press(Key::Hash);
            snake::Match paused(game, snake::Ranking::Ranked);
            snake::savePausedGame(store, paused);
            PtySession& session = sessions[copy].emplace(QSize(80, 24), home.path(), atMenu_);
            QVERIFY(session.waitForFrame(menuAfter({Key::Navi, Key::C})));
            session.type("\r");
            QVERIFY(session.waitFor([&] { return showsBoard(session); }));
        }
        for (auto& session : sessions)
            session->type("5");
        const replay::Archive archive(home.filePath("brickphone/replays"));
        QVERIFY(sessions[0]->waitFor([&] {
            sessions[1]->waitFor([] { return true; });
            return archive.topScores().size() == 2;
        }));
        QCOMPARE(snake::ScoreTable::load(store, snake::ScoreTable::idOf({}, {})).entries().size(), 2);
    }

    void withoutATerminalItSaysSo() {
        const test::Outcome outcome = test::runProgram({"terminal"});
        QCOMPARE(outcome.status, 1);
        QVERIFY(outcome.errors.contains("must be a terminal"));
    }
};

QTEST_GUILESS_MAIN(TerminalTest)
#include "terminal_test.moc"
