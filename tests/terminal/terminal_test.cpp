#include "app/terminal/key_decoder.h"
#include "core/snake/paused_game.h"
#include "emulator/replay/archive.h"
#include "pack/pack_writer.h"
#include "tests/script/games.h"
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

    static bool hasLua() { return !script::Game(compilePack(test::gameWith({}))->view(), {}).hasFailed(); }

    static QString saved(const QTemporaryDir& folder, const Pack& pack) {
        orFail(writeFile(folder.filePath("game.brick"), writePack(pack)));
        return folder.filePath("game.brick");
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

    void decoderReadsKittysProtocol() {
        using app::KeyChange;
        using app::TerminalRequest;
        app::KeyDecoder decoder;
        decoder.setGetsReleases(true);
        for (const auto& [sequence, expected] :
             QList<std::pair<QByteArray, app::TerminalInput>>{{"D", KeyChange{Key::Four, true}},
                                                              {"1;129:2D", {}},
                                                              {"1;129:3D", KeyChange{Key::Four, false}},
                                                              {"119:87;2u", KeyChange{Key::Two, true}},
                                                              {"57404u", KeyChange{Key::Five, true}},
                                                              {"57420;1:3u", KeyChange{Key::Eight, false}},
                                                              {"27u", KeyChange{Key::C, true}},
                                                              {"51:35;2u", Key::Hash},
                                                              {"57441;2u", {}},
                                                              {"99;5u", TerminalRequest::Quit},
                                                              {"122;69u", TerminalRequest::Stop},
                                                              {"113;1:3u", {}}}) {
            app::TerminalInput input;
            for (const char byte : "\x1b[" + sequence)
                input = decoder.feed(byte);
            QVERIFY2(input == expected, sequence);
        }
    }

    void drawsTheWindowsFramesOfAGame_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"everything", "moth", "marble"})
            QTest::newRow(name) << name;
    }
    void drawsTheWindowsFramesOfAGame() {
        if (!hasLua())
            QSKIP("This build has no Lua");
        QFETCH(QString, name);
        Pack pack = name == u"everything"
                        ? test::gameWith(test::textOf("tests/fixtures/games/everything.lua"))
                        : test::exampleGame(name);
        // A terminal has no seed to set and no clock to stop, so the game does both. It waits for a 5.
        pack.scripts[0].content.source += R"(
            math.randomseed(1)
            local play, show, frames = update, draw, 0
            function game.frame() return frames end
            function update()
              if frames == 0 and not keys.pressed("5") then return end
              frames = frames + 1
              play()
              if frames == 25 then game.over() end
            end
            function draw() if frames > 0 then show() else screen.clear(1) end end)";
        const CompiledPack compiled = *compilePack(pack);
        script::Game game(compiled.view(), {});
        game.handle({Key::Five});
        game.suspend();
        while (!game.progress().isOver)
            game.advance(game.untilNextEvent());
        QVERIFY(!game.hasFailed());
        Canvas expected;
        game.draw(expected);

        const QTemporaryDir home;
        PtySession session({84, 24}, home.path(), {saved(home, pack)});
        QVERIFY(session.waitFor([&] { return session.frame().isInk({83, 47}); }));
        session.type("5");
        QVERIFY(session.waitForFrame(expected));
    }

    void aGameGetsHeldKeysAndCannotWriteToTheTerminal() {
        if (!hasLua())
            QSKIP("This build has no Lua");
        const QTemporaryDir home;
        const Pack pack = test::gameWith(R"(local held = 0
            function update() print(string.char(27) .. "title") if keys.down("right") then held = held + 1 end end
            function draw() screen.dot(0, 0) if held > 5 then screen.dot(keys.down("right") and 1 or 2, 0) end end)");
        PtySession session({84, 24}, home.path(), {saved(home, pack)});
        QVERIFY(session.waitFor([&] { return session.output.contains(app::KeyDecoder::kAskAboutReleases); }));
        session.type("\x1b[?0u\x1b[C");
        QVERIFY(session.waitFor([&] { return session.frame().isInk({1, 0}); }));
        session.type("\x1b[1;1:3C");
        QVERIFY(session.waitFor([&] { return session.frame().isInk({2, 0}); }));
        session.type("\x1b[99;5u");
        QCOMPARE(session.waitForExit(), 0);
        QCOMPARE(session.output.count(app::KeyDecoder::kReportReleases), 1);
        QCOMPARE(session.output.count(app::KeyDecoder::kStopReportingReleases), 1);
        QVERIFY(!session.output.contains("title"));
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
