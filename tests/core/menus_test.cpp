// What the phone's menus have in common: shortcuts, Settings, the battery and initials.

#include "core/engine/tint.h"
#include "core/phone/title_line.h"
#include "core/snake/paused_game.h"
#include "tests/support/golden.h"
#include "tests/support/test_phone.h"

#include <QTest>

using namespace brick;
using namespace std::chrono_literals;
using snake::Page;
using snake::ScoreTable;
using test::matchesGolden;
using test::TestPhone;

class MenusTest : public QObject {
    Q_OBJECT

    static test::FakePlatform board() {
        test::FakePlatform port;
        port.facts = {.hasContrast = true, .hasBrightness = true, .canSwitchOff = true};
        return port;
    }

    static void setBattery(TestPhone& phone, Battery battery) {
        phone.platform.charge = battery;
        phone.shell.followBattery();
    }

    static void playToInitials(TestPhone& phone, int foods) {
        phone.shell.open(Page::NewGame);
        phone.eat(foods);
        phone.crash();
        phone.wait(9000);
    }

    static QStringList initialsOf(TestPhone& phone) {
        QStringList all;
        for (const ScoreTable table = ScoreTable::load(phone.platform.records, ScoreTable::idOf({}, {}));
             const ScoreEntry& entry : table.entries())
            all += QString::fromStdString(std::string(entry.initials.text()));
        return all;
    }

private slots:
    void aTypedDigitChoosesTheItemThatShowsIt() {
        constexpr std::array kPages{Page::Play,         Page::Stages,   Page::Modes,
                                    Page::Level,        Page::Mazes,    Page::TopScores,
                                    Page::Instructions, Page::MainMenu, Page::Demo};
        for (int item = 0; item < int(kPages.size()); ++item) {
            TestPhone typed;
            typed.type(std::to_string(item + 1));
            TestPhone scrolled;
            scrolled.tap(Key::Eight, item);
            scrolled.tap(Key::Four);
            scrolled.tap(Key::Five);
            QCOMPARE(typed.page(), kPages[item]);
            QVERIFY(typed.frame() == scrolled.frame());
        }
    }

    void digitsStayTheSameWhileAGameIsPaused() {
        TestPhone phone;
        phone.type("0");
        QCOMPARE(phone.page(), Page::MainMenu);
        phone.type("1");
        phone.eat(1);
        phone.tap(Key::C);
        QCOMPARE(phone.shell.activity(), Activity::PauseMenu);
        QVERIFY(matchesGolden(phone.frame(), "menu-paused"));
        phone.type("53");
        QCOMPARE(phone.shell.phone().chosen(AssetKind::Maze), 2);
        phone.type("0");
        QCOMPARE(phone.shell.activity(), Activity::Paused);
    }

    void aHeldDigitChoosesOnce() {
        TestPhone phone;
        phone.machine.setKey(Key::Eight, true, true);
        phone.wait(2000);
        QVERIFY(phone.frame() == TestPhone(Page::Settings).frame());
    }

    void eachModeIsDescribed() {
        TestPhone phone(Page::Modes);
        for (const char* name : {"mode-arcade", "mode-classic", "mode-circuit"}) {
            phone.tap(Key::Down);
            QVERIFY(matchesGolden(phone.frame(), name));
        }
    }

    void aNewGameWaitsABeatUnlessAKeyComes() {
        TestPhone phone(Page::NewGame);
        QCOMPARE(phone.shell.activity(), Activity::Ready);
        phone.wait(800 + 139);
        QCOMPARE(phone.game().steps(), 0);
        phone.wait(1);
        QCOMPARE(phone.game().steps(), 1);

        TestPhone eager(Page::NewGame);
        eager.wait(300);
        eager.tap(Key::Eight);
        QCOMPARE(eager.shell.activity(), Activity::Playing);
        eager.wait(140);
        QCOMPARE(eager.game().steps(), 1);
        QCOMPARE(eager.game().heading(), Direction::Down);
    }

    void theDemoSaysWhatItIs() {
        TestPhone phone(Page::Demo);
        phone.step(100);
        QCOMPARE(phone.shell.activity(), Activity::Demo);
        QVERIFY(matchesGolden(phone.frame(), "demo"));
    }

    void swatchesHaveTheColoursOfTheirPalettes() {
        TestPhone phone;
        const PackView& pack = phone.shell.phone().pack();
        phone.openSetting(SettingsPage::Colours);
        phone.tap(Key::Down, 3);
        Scene scene;
        phone.shell.describe(scene);
        for (int row = 0; row < 3; ++row) {
            const Point dot{68, 9 + 10 * row};
            const Colour shown = inkAt(phone.platform.palette, scene, dot);
            const Colour paper = pack.palette(1 + row).paper;
            QVERIFY(phone.frame().isInk(dot));
            QCOMPARE(shown, (Colour{paper.red, paper.green, std::uint8_t(paper.blue | 1)}));
        }
        phone.shell.open(Page::MainMenu);
        QCOMPARE(phone.platform.palette, pack.palette(0));

        TestPhone onBoard(Page::MainMenu, board());
        onBoard.openSetting(SettingsPage::Colours);
        onBoard.tap(Key::Down, 4);
        QVERIFY(matchesGolden(onBoard.frame(), "board-colours"));
    }

    void barsAreTriedOutAndKeptOrPutBack() {
        TestPhone phone(Page::MainMenu, board());
        for (const auto& [page, name] :
             {std::pair{SettingsPage::Volume, "volume"}, std::pair{SettingsPage::Contrast, "contrast"},
              std::pair{SettingsPage::Brightness, "brightness"}}) {
            phone.openSetting(page);
            QVERIFY(matchesGolden(phone.frame(), name));
        }
        phone.tap(Key::Down, 2);
        QCOMPARE(phone.platform.brightness, kMaxBrightness - 2);
        phone.tap(Key::C);
        QCOMPARE(phone.platform.brightness, kMaxBrightness);
        phone.set(SettingsPage::Brightness, Key::Down);
        test::FakePlatform restarted = board();
        restarted.records = phone.platform.records;
        QCOMPARE(TestPhone(Page::Title, restarted).platform.brightness, kMaxBrightness - 1);
    }

    void onlyAPortThatCanSwitchOffOffersIt() {
        TestPhone desktop;
        desktop.tap(Key::Up);
        desktop.tap(Key::Navi);
        QCOMPARE(desktop.page(), Page::Credits);

        TestPhone phone(Page::NewGame, board());
        setBattery(phone, {Battery::State::Good, 60});
        phone.eat(1);
        phone.tap(Key::C);
        phone.tap(Key::Up);
        QVERIFY(matchesGolden(phone.frame(), "board-menu"));
        phone.tap(Key::Navi);
        QCOMPARE(phone.platform.switchOffs, 1);
        QVERIFY(snake::loadPausedGame(phone.platform.records));

        // Switched on again, it is at Continue.
        phone.tap(Key::Navi);
        QCOMPARE(phone.page(), Page::Play);
    }

    void aLowBatteryWarnsEachMinuteAndLeavesTheGameAlone() {
        TestPhone phone(Page::NewGame, board());
        TestPhone onMains(Page::NewGame, board());
        const auto differAfter = [&](int milliseconds) {
            phone.wait(milliseconds);
            onMains.wait(milliseconds);
            return phone.frame() != onMains.frame();
        };
        setBattery(phone, {Battery::State::Good, 30});
        QVERIFY(!differAfter(1000));
        setBattery(phone, {Battery::State::Low, 9});
        QVERIFY(differAfter(3999));
        QVERIFY(matchesGolden(phone.frame(), "battery-warning"));
        setBattery(phone, {Battery::State::Low, 8});
        QVERIFY(!differAfter(1));
        QVERIFY(!differAfter(55'999));
        QVERIFY(differAfter(1));
        QCOMPARE(phone.game(), onMains.game());

        phone.wait(4000);
        phone.shell.open(Page::Settings);
        QVERIFY(matchesGolden(phone.frame(), "battery-low"));
        setBattery(phone, {Battery::State::Charging, 100});
        phone.shell.open(Page::MainMenu);
        QVERIFY(matchesGolden(phone.frame(), "battery-charging"));
        QCOMPARE(phone.machine.untilNextEvent(), kForever);
    }

    void initialsAreTypedAsInATextMessage() {
        TestPhone phone;
        playToInitials(phone, 1);
        QCOMPARE(phone.shell.activity(), Activity::EnteringInitials);
        QVERIFY(matchesGolden(phone.frame(), "initials-blank"));
        phone.type("222");
        phone.wait(1000);
        phone.type("2222233");
        phone.tap(Key::C);
        phone.type("9999");
        QVERIFY(matchesGolden(phone.frame(), "initials"));
        phone.tap(Key::Navi);
        QCOMPARE(initialsOf(phone), QStringList{"CAZ"});
        QCOMPARE(phone.page(), Page::TopScores);
    }

    void initialsAreOfferedAgainChangedByArrowsOrSkipped() {
        TestPhone phone;
        playToInitials(phone, 1);
        phone.tap(Key::Two, 2);
        phone.tap(Key::Six, 2);
        phone.tap(Key::Eight, 14);
        phone.tap(Key::Navi);

        playToInitials(phone, 2);
        phone.tap(Key::Navi);
        playToInitials(phone, 3);
        phone.tap(Key::C);
        QCOMPARE(phone.page(), Page::MainMenu);

        // Typing replaces the offer, and closing the program keeps what was typed.
        playToInitials(phone, 4);
        phone.type("969");
        phone.machine.suspend();
        QCOMPARE(initialsOf(phone), (QStringList{"WMW", "", "BZ", "BZ"}));
        QVERIFY(matchesGolden(phone.frame(), "scores-signed"));
    }

    void aTableWithoutInitialsKeepsItsBytes() {
        MemoryStore store;
        const Store::RecordId id{Store::Kind::Scores, 1};
        ScoreList::enter(store, id, {7, 2, 3});
        QCOMPARE(store.records[id], (std::vector<std::uint8_t>{2, 1, 9, 7, 0, 0, 0, 2, 3, 0, 0, 0}));
        ScoreList::sign(store, id, {7, 2, 3, {{'A', 'B'}}});
        QCOMPARE(store.records[id],
                 (std::vector<std::uint8_t>{2, 1, 9, 7, 0, 0, 0, 2, 3, 0, 0, 0, 2, 3, 'A', 'B', 0}));
    }

    void captionsDropAccentsButKeepTheTilde() {
        const auto drawn = [](std::string_view text) {
            Canvas canvas;
            drawCaption(Painter(canvas), text, {});
            return canvas;
        };
        QVERIFY(drawn("Vibración, Récords") == drawn("VIBRACION, RECORDS"));
        QVERIFY(drawn("Campaña") != drawn("Campana"));
    }
};

QTEST_APPLESS_MAIN(MenusTest)
#include "menus_test.moc"
