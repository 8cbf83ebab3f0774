// Two phones on one store, as two running copies of the program are.

#include "core/snake/paused_game.h"
#include "core/snake/scores.h"
#include "support/file_store.h"
#include "support/record_merge.h"
#include "tests/support/program.h"
#include "tests/support/test_phone.h"

#include <QDir>
#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

using namespace brick;
using namespace brick::snake;

class RunningCopiesTest : public QObject {
    Q_OBJECT

    struct Copy : test::TestPhone {
        explicit Copy(Store& store, std::uint32_t seed = 1) : TestPhone(Page::MainMenu, on(store, seed)) {}

        static test::FakePlatform on(Store& store, std::uint32_t seed) {
            test::FakePlatform port;
            port.sharedStore = &store;
            port.seed = seed;
            return port;
        }
    };

    static QList<int> scoresIn(Store& store) {
        QList<int> scores;
        for (const ScoreTable table = ScoreTable::load(store, ScoreTable::idOf({}, {}));
             const ScoreEntry& entry : table.entries())
            scores += entry.score;
        return scores;
    }

    /// Continues and ends each paused game, and gives their scores as they were paused.
    static QList<int> finishPausedGames(Store& store) {
        QList<int> scores;
        while (loadPausedGame(store) && scores.size() < 10) {
            Copy phone(store);
            phone.shell.open(Page::Continue);
            scores += phone.game().score();
            phone.crash();
            phone.machine.suspend();
        }
        return scores;
    }

private slots:
    void eachKeepsItsOwnPausedGame() {
        MemoryStore store;
        Copy window(store, 1);
        Copy terminal(store, 2);
        for (Copy* copy : {&window, &terminal})
            copy->shell.open(Page::NewGame);
        window.eat(1);
        terminal.eat(3);
        window.machine.suspend();
        terminal.machine.suspend();
        QCOMPARE(finishPausedGames(store), (QList{21, 7}));
        QCOMPARE(scoresIn(store).size(), 2);
    }

    void oneGamePausedInBothIsKeptTwiceAndScoredOnce() {
        MemoryStore store;
        Copy first(store);
        Copy second(store);
        first.shell.open(Page::NewGame);
        first.eat(1);
        first.machine.suspend();
        for (Copy* copy : {&first, &second})
            copy->shell.open(Page::Continue);
        first.eat(3);
        second.eat(1);
        first.machine.suspend();
        second.machine.suspend();
        QCOMPARE(finishPausedGames(store), (QList{14, 28}));
        QCOMPARE(scoresIn(store), QList{28});
    }

    void questionEndsOnlyTheGameThatItAskedAbout() {
        MemoryStore store;
        Copy first(store, 1);
        Copy second(store, 2);
        for (Copy* copy : {&first, &second})
            copy->shell.open(Page::NewGame);
        second.eat(2);
        first.shell.open(Page::NewGame);
        QCOMPARE(first.page(), Page::NewGame);
        second.machine.suspend();
        first.tap(Key::Navi);
        QCOMPARE(finishPausedGames(store), QList{14});
    }

    void settingsOfBothAreKept() {
        MemoryStore store;
        Copy first(store);
        Copy second(store);
        first.set(Page::Level, Key::Up);
        second.set(Page::Mazes, Key::Down);
        second.set(SettingsPage::Steering, Key::Down);
        first.set(SettingsPage::Volume, Key::Down);
        first.set(Page::Modes, Key::Down);

        Copy third(store);
        QCOMPARE(third.snake().settings(), (Settings{8, Steering::Original}));
        QCOMPARE(third.shell.phone().settings().volume, 4);
        QCOMPARE(third.shell.phone().chosen(AssetKind::Maze), 1);
        QCOMPARE(third.shell.phone().chosen(AssetKind::Mode), 1);
    }

    void whatCouldNotBeWrittenJoinsWhatTheOtherAdded() {
        const QTemporaryDir folder;
        FileStore firstStore(folder.path());
        FileStore secondStore(folder.path());
        Copy first(firstStore, 1);
        Copy second(secondStore, 2);
        const auto score = [](Copy& copy, int foods) {
            copy.shell.open(Page::NewGameConfirmed);
            copy.eat(foods);
            copy.crash();
            copy.machine.suspend();
        };
        score(first, 1);
        const Game signedLater = first.game();

        // A folder in a file's place makes it as unreadable and unwritable as a lost disk would.
        const QStringList files{"scores.json", "phone-settings.json", "paused-game.json"};
        QDir data(folder.path());
        first.set(SettingsPage::Vibration, Key::Down);
        for (const QString& file : files) {
            data.rename(file, file + ".away");
            QVERIFY(data.mkdir(file));
        }
        score(first, 3);
        ScoreTable::sign(firstStore, first.game(), {{'A', 'L'}});
        first.set(Page::Level, Key::Up);
        first.shell.open(Page::NewGame);
        first.eat(1);
        first.machine.suspend();
        QVERIFY(!firstStore.flush());
        for (const QString& file : files) {
            QVERIFY(data.rmdir(file));
            data.rename(file + ".away", file);
        }

        score(second, 2);
        ScoreTable::sign(secondStore, signedLater, {{'B', 'O'}});
        second.shell.open(Page::NewGame);
        second.eat(2);
        second.machine.suspend();
        QVERIFY(firstStore.flush());

        FileStore store(folder.path());
        QCOMPARE(scoresIn(store), (QList{21, 14, 7}));
        const ScoreTable table = ScoreTable::load(store, ScoreTable::idOf({}, {}));
        QCOMPARE(table.entries()[0].initials.text(), "AL");
        QCOMPARE(table.entries()[2].initials.text(), "BO");
        QCOMPARE(Copy(store).snake().settings().level, 8);
        QCOMPARE(finishPausedGames(store).size(), 2);
    }

    void aRetryChangesOnlyItsOwnPartOfARecord() {
        const auto settingsWith = [](std::uint8_t volume, std::uint8_t contrast) {
            const PhoneSettings settings{.volume = volume, .contrast = contrast};
            const Record record =
                Record::of([&](TagWriter& fields) { PhoneSettings::transfer(fields, settings); });
            return std::vector(record.bytes().begin(), record.bytes().end());
        };
        const Store::RecordId settings{Store::Kind::Settings, 1, Phone::kId};
        MemoryStore::Records records{{settings, settingsWith(5, 3)}};
        mergeRecord(records, settings, settingsWith(5, 8), settingsWith(1, 8));
        QCOMPARE(records[settings], settingsWith(1, 3));

        // Equal scores of a game in Lua cannot be told apart, and none is lost or doubled.
        const Store::RecordId scores{Store::Kind::Scores, 1, script::kAppId};
        MemoryStore base;
        ScoreList::enter(base, scores, {9});
        MemoryStore ours = base;
        MemoryStore theirs = base;
        ScoreList::sign(ours, scores, {.score = 9, .initials = {{'X'}}});
        ScoreList::enter(ours, scores, {9});
        ScoreList::enter(theirs, scores, {4});
        mergeRecord(theirs.records, scores, base.records[scores], ours.records[scores]);
        const ScoreList merged(theirs, scores);
        QCOMPARE(merged.entries().size(), 3);
        QCOMPARE(std::ranges::count(merged.entries(), Initials{{'X'}}, &ScoreEntry::initials), 1);
    }

    void scoresCommandListsTablesAndThePausedGame() {
        QCOMPARE(test::runProgram({"scores", "--json"}).output, "{\"paused\":null,\"tables\":[]}\n");
        FileStore store;
        Copy phone(store);
        phone.set(Page::Mazes, Key::Down);
        phone.shell.open(Page::NewGame);
        phone.eat(1);
        phone.crash();
        phone.wait(9000);
        phone.type("23");
        phone.shell.open(Page::NewGame);
        phone.machine.suspend();
        QCOMPARE(
            test::runProgram({"scores", "--json"}).output,
            R"({"paused":{"score":0},"tables":[{"maze":"Maze 1","mode":"Snake II","scores":[{"initials":"AD","level":7,"score":7}]}]})"
            "\n");
        QVERIFY(
            test::runProgram({"scores"}).output.startsWith("Snake II, Maze 1\n   1.      7  level 7  AD\n"));
    }
};

QTEST_GUILESS_MAIN(RunningCopiesTest)
#include "running_copies_test.moc"
