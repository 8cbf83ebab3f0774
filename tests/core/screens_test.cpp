#include "core/snake/paused_game.h"
#include "tests/support/golden.h"
#include "tests/support/property.h"
#include "tests/support/test_phone.h"

#include <QTest>

using namespace brick;
using namespace brick::snake;
using namespace std::chrono_literals;
using test::matchesGolden;
using test::TestPhone;

Q_DECLARE_METATYPE(Page)

class ScreensTest : public QObject {
    Q_OBJECT

    static ScoreTable scoresOf(TestPhone& phone, int maze = 0) {
        const PackView& pack = phone.shell.phone().pack();
        return ScoreTable::load(phone.platform.records, ScoreTable::idOf(pack.mode(0), pack.maze(maze)));
    }

private slots:
    void pagesLookAsDrawn_data() {
        QTest::addColumn<Page>("page");
        QTest::newRow("menu") << Page::MainMenu;
        QTest::newRow("modes") << Page::Modes;
        QTest::newRow("level") << Page::Level;
        QTest::newRow("mazes") << Page::Mazes;
        QTest::newRow("no-scores") << Page::TopScores;
        QTest::newRow("instructions") << Page::Instructions;
        QTest::newRow("settings") << Page::Settings;
        QTest::newRow("credits") << Page::Credits;
        QTest::newRow("new-game") << Page::NewGame;
    }

    void pagesLookAsDrawn() {
        QFETCH(Page, page);
        QVERIFY(matchesGolden(TestPhone(page).frame(), QTest::currentDataTag()));
    }

    void usualScoresHeadingFitsWithoutScrolling() {
        QCOMPARE(TestPhone(Page::TopScores).machine.untilNextEvent(), kForever);
    }

    void titleEndsByItselfOrOnAKey() {
        TestPhone phone(Page::Title);
        phone.wait(2699);
        QVERIFY(matchesGolden(phone.frame(), "title"));
        QVERIFY(phone.platform.tones.size() > 8);
        phone.wait(1);
        QCOMPARE(phone.page(), Page::MainMenu);
        QCOMPARE(phone.machine.untilNextEvent(), kForever);

        TestPhone impatient(Page::Title);
        impatient.tap(Key::Zero);
        QCOMPARE(impatient.page(), Page::MainMenu);
        QCOMPARE(impatient.platform.tones.back(), Tone());
    }

    void wholeGameFromMenuToTopScore() {
        TestPhone phone;
        phone.tap(Key::Navi);
        phone.eat(5);
        QVERIFY(phone.game().bonus());
        QCOMPARE(phone.platform.tones.back(), (Tone{100, 8ms}));
        QCOMPARE(phone.platform.vibrations, 5);
        phone.eat(3);
        QVERIFY(matchesGolden(phone.frame(), "play"));

        phone.crash();
        const int score = phone.game().score();
        phone.platform.tones.erase(phone.platform.tones.begin(), phone.platform.tones.end() - 1);
        const Canvas hidden = phone.frame();
        phone.wait(250);
        const Tone beep{69, 16ms};
        const Tone gap{kRest, 16ms};
        QCOMPARE(phone.platform.tones, (std::vector{beep, gap, beep, gap, beep}));
        QVERIFY(phone.frame() != hidden);
        QCOMPARE(scoresOf(phone).entries().front().score, score);
        phone.wait(250);
        QVERIFY(phone.frame() == hidden);

        phone.wait(1599);
        QCOMPARE(phone.page(), Page::Play);
        phone.wait(1001);
        QVERIFY(matchesGolden(phone.frame(), "fireworks"));
        phone.wait(2000);
        QVERIFY(matchesGolden(phone.frame(), "top-score"));
        phone.wait(3000);
        QCOMPARE(phone.page(), Page::Initials);
        phone.type("56");
        phone.tap(Key::Navi, 2);
        QCOMPARE(phone.page(), Page::MainMenu);
        phone.tap(Key::C);

        phone.tap(Key::Navi);
        phone.eat(1);
        phone.crash();
        phone.wait(2100);
        QVERIFY(matchesGolden(phone.frame(), "game-over"));
        phone.tap(Key::C, 2);
        phone.tap(Key::Down, 5);
        phone.tap(Key::Navi);
        QVERIFY(matchesGolden(phone.frame(), "scores"));
        QCOMPARE(scoresOf(phone).entries().size(), 2);
        QVERIFY(scoresOf(phone, 1).entries().empty());
    }

    void deadlyEdgesAndWallsLookAsDrawn() {
        TestPhone phone(Page::Modes);
        phone.tap(Key::Up);
        phone.tap(Key::Navi);
        phone.tap(Key::Down, 2);
        phone.tap(Key::Navi);
        phone.tap(Key::Down, 2);
        phone.tap(Key::Navi);
        phone.tap(Key::C);
        phone.tap(Key::Navi);
        phone.eat(3);
        QVERIFY(matchesGolden(phone.frame(), "deadly"));
    }

    void tableKeepsTheTenBest() {
        MemoryStore store;
        const auto gameScoring = [](int level, int foods) {
            Game game({.level = std::uint8_t(level)});
            for (; game.foodsEaten() < foods; game.step())
                game.press(test::keyTowardsFood(game));
            return game;
        };
        QVERIFY(!ScoreTable::submit(store, Game()));
        for (int level = 1; level <= 9; ++level)
            QCOMPARE(ScoreTable::submit(store, gameScoring(level, 2))->place, 0);
        QCOMPARE(ScoreTable::submit(store, gameScoring(2, 1))->place, 9);
        QVERIFY(!ScoreTable::submit(store, gameScoring(1, 1)));
        QCOMPARE(ScoreTable::submit(store, gameScoring(9, 1))->place, 5);
        const ScoreTable table = ScoreTable::load(store, ScoreTable::idOf({}, {}));
        QCOMPARE(table.entries().size(), 10);
        QCOMPARE(table.entries().back().level, 1);
    }

    void pausedGameAndSettingsOutliveARestart() {
        TestPhone phone(Page::Level);
        phone.tap(Key::Up, 5);
        phone.tap(Key::Navi);
        phone.snake().open(Page::NewGame);
        phone.eat(6);
        const Game left = phone.game();
        phone.machine.suspend();

        TestPhone restarted(Page::MainMenu, phone.platform);
        QCOMPARE(restarted.snake().settings().level, 9);
        restarted.tap(Key::Navi);
        restarted.wait(5000);
        QCOMPARE(restarted.game(), left);
        QVERIFY(matchesGolden(restarted.frame(), "continued"));
        restarted.tap(Key::Five);
        restarted.wait(90);
        QCOMPARE(restarted.game().steps(), left.steps() + 1);
        restarted.crash();
        restarted.machine.suspend();
        QCOMPARE(scoresOf(restarted).entries().size(), 1);
        QVERIFY(!loadPausedGame(restarted.platform.records));
    }

    void onlyAnAnsweredQuestionDropsAPausedGame() {
        TestPhone phone(Page::NewGame);
        phone.eat(2);
        phone.tap(Key::C);
        const auto paused = loadPausedGame(phone.platform.records);
        QVERIFY(paused);

        phone.snake().open(Page::Demo);
        phone.wait(3000);
        phone.tap(Key::Two);
        QCOMPARE(phone.page(), Page::Play);
        phone.machine.suspend();
        phone.crash();
        phone.wait(500);
        phone.snake().setPreview(Page::Demo);
        phone.snake().open(Page::NewGame);
        phone.eat(1);
        phone.crash();
        phone.wait(500);
        phone.snake().setPreview({});
        QVERIFY(scoresOf(phone).entries().empty());

        phone.snake().open(Page::NewGame);
        QVERIFY(matchesGolden(phone.frame(), "question"));
        phone.tap(Key::C);
        QCOMPARE(loadPausedGame(phone.platform.records), paused);
        phone.tap(Key::Navi, 2);
        QCOMPARE(phone.page(), Page::Play);
        QVERIFY(!loadPausedGame(phone.platform.records));
    }

    void speedDoesNotDriftWhenWakeUpsAreLate() {
        TestPhone phone(Page::NewGame);
        Millis clock{};
        while (clock < 10min) {
            const Millis late = phone.machine.untilNextEvent() + 7ms;
            phone.machine.advance(late);
            clock += late;
        }
        QCOMPARE(phone.game().steps(), (clock - PlayScreen::kBeat) / 140ms);
    }

    void stallNeverFastForwards() {
        TestPhone phone(Page::NewGame);
        phone.tap(Key::Five);
        phone.machine.advance(700ms);
        QCOMPARE(phone.game().steps(), 1);
        QCOMPARE(phone.machine.untilNextEvent(), 140ms);
        phone.machine.advance(1h);
        QCOMPARE(phone.page(), Page::MainMenu);
        QCOMPARE(loadPausedGame(phone.platform.records)->game.steps(), 1);
    }

    void paletteIsTriedOutAndPutBack() {
        TestPhone phone;
        phone.openSetting(SettingsPage::Colours);
        const PackView& pack = phone.shell.phone().pack();
        phone.tap(Key::Down);
        QCOMPARE(phone.platform.palette.paper, pack.palette(1).paper);
        phone.tap(Key::C);
        QCOMPARE(phone.platform.palette, pack.palette(0));

        phone.tap(Key::Navi);
        phone.tap(Key::Up);
        phone.tap(Key::Navi);
        QCOMPARE(phone.platform.palette.scheme, Scheme::Light);
        phone.platform.facts.prefersDark = true;
        phone.shell.phone().applySettings();
        QCOMPARE(phone.platform.palette.scheme, Scheme::Dark);
    }

    void longLabelScrollsAfterASecondAtTenDotsASecond() {
        Marquee marquee;
        marquee.advance(1099ms, 20);
        QCOMPARE(marquee.shift(20), 0);
        marquee.advance(1001ms, 20);
        QCOMPARE(marquee.shift(20), 11);
        marquee.advance(1800ms, 20);
        QCOMPARE(marquee.shift(20), 20);
        QCOMPARE(Marquee().untilNextEvent(0), kForever);
    }

    void reducedMotionStopsTheBlinking() {
        TestPhone phone(Page::NewGame);
        phone.platform.facts.reducesMotion = true;
        phone.crash();
        const Canvas first = phone.frame();
        phone.wait(250);
        QVERIFY(phone.frame() == first);
    }

    void testCardGoesThroughItsSheetsAndBack() {
        TestPhone phone(Page::Settings);
        phone.tap(Key::Up);
        phone.tap(Key::Navi);
        phone.tap(Key::C);
        phone.tap(Key::Seven);
        phone.machine.setKey(Key::Navi, true);
        QVERIFY(matchesGolden(phone.frame(), "card-keys"));
        phone.machine.setKey(Key::Navi, false);
        phone.tap(Key::Navi);
        QVERIFY(matchesGolden(phone.frame(), "card-shapes"));
        phone.tap(Key::Navi);
        QVERIFY(matchesGolden(phone.frame(), "card-dither"));
        phone.platform.tones.clear();
        phone.tap(Key::Navi);
        phone.wait(6300);
        QVERIFY(matchesGolden(phone.frame(), "card-buzzer"));
        phone.wait(9000);
        QCOMPARE(phone.platform.tones.size(), kHighestPitch - kLowestPitch + 1);
        phone.tap(Key::C);
        TestPhone atMenu(Page::Settings);
        atMenu.tap(Key::Up);
        QVERIFY(phone.frame() == atMenu.frame());
    }

    void previewRepeatsItsPageInSilence() {
        for (const Page page : {Page::Title, Page::Fireworks, Page::GameOver}) {
            TestPhone phone;
            phone.snake().setPreview(page);
            phone.shell.open(page);
            phone.wait(10'000);
            QCOMPARE(phone.page(), page);
            QVERIFY(phone.platform.tones.empty());
        }
    }

    void anyKeysLeaveItAwakeAndConsistent() {
        QVERIFY(test::holds([] {
            TestPhone phone(Page::Title);
            constexpr std::array kLikely{Key::Navi, Key::Navi, Key::Down, Key::Down,
                                         Key::Up,   Key::C,    Key::Six};
            for (int key = 0; key < 150; ++key) {
                phone.tap(kLikely[test::anyFrom(0, kLikely.size() - 1)]);
                phone.wait(test::anyFrom(0, 500));
                phone.frame();
                RC_ASSERT(phone.machine.untilNextEvent() > 0ms);
            }
            TestPhone restarted(Page::Title, phone.platform);
            RC_ASSERT(restarted.snake().settings() == phone.snake().settings());
            RC_ASSERT(restarted.shell.phone().settings() == phone.shell.phone().settings());
        }));
    }
};

QTEST_APPLESS_MAIN(ScreensTest)
#include "screens_test.moc"
