// The files in tests/fixtures were written by a release. Never rewrite them: add new ones beside them.

#include "core/snake/paused_game.h"
#include "core/snake/scores.h"
#include "emulator/replay/replay_file.h"
#include "support/file_store.h"
#include "tests/support/paths.h"
#include "tests/support/test_phone.h"

#include <QDir>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace brick;

class StoredDataTest : public QObject {
    Q_OBJECT

    static void addVersions() {
        QTest::addColumn<QString>("version");
        QTest::newRow("1") << "v1";
        QTest::newRow("2") << "v2";
    }

private slots:
    void storeOpensAndOutlivesChanges_data() { addVersions(); }

    void storeOpensAndOutlivesChanges() {
        QFETCH(QString, version);
        const QTemporaryDir folder;
        for (const QFileInfo& file :
             QDir(test::sourcePath("tests/fixtures/store-" + version)).entryInfoList(QDir::Files))
            QVERIFY(QFile::copy(file.filePath(), folder.filePath(file.fileName())));

        for (const int level : {9, 8}) {
            FileStore store(folder.path());
            QSignalSpy notice(&store, &FileStore::notice);
            test::FakePlatform port;
            port.sharedStore = &store;
            test::TestPhone phone(snake::Page::Continue, port);
            QCOMPARE(phone.snake().settings(),
                     (snake::Settings{std::uint8_t(level), snake::Steering::Original}));
            QCOMPARE(phone.shell.phone().language().code, "es");

            const auto scores = snake::ScoreTable::load(store, snake::ScoreTable::idOf({}, {}));
            QCOMPARE(scores.entries().size(), 2);
            QCOMPARE(scores.entries().front(), (ScoreEntry{27, 9, 1}));

            QVERIFY(phone.game().bonus());
            QCOMPARE(phone.game().rules(), Rules());
            QCOMPARE(phone.game().score(), 45);
            QCOMPARE(phone.game().body().length(), 11);
            // That pauses the game again, and writes Snake's settings in today's form.
            phone.set(snake::Page::Level, Key::Down);
            QVERIFY(notice.isEmpty());
        }
    }

    void recordThatOverflowsHasNoFields() {
        const Record record = Record::of([](TagWriter& fields) {
            for (std::size_t count = 0; count < Store::kMaxRecordSize; ++count)
                fields(1, std::uint32_t(7));
        });
        QVERIFY(record.isEmpty());
        std::uint32_t value = 0;
        record.fields()(1, value);
        QCOMPARE(value, 0U);
    }

    void replayOpens_data() { addVersions(); }

    void replayOpens() {
        QFETCH(QString, version);
        const auto game =
            replay::readReplayFile(test::sourcePath("tests/fixtures/replay-" + version + ".brickplay"));
        QVERIFY(game);
        QCOMPARE(game->score, 27);
        QVERIFY(game->isOver);
        QCOMPARE(game->mode, "Snake II");
    }

#ifdef HAS_ADDED_RULE
    void addedRuleCountsOnceItIsUsed() {
        const Rules rules{.added = 300};
        QVERIFY(snake::ScoreTable::idOf(rules, {}) != snake::ScoreTable::idOf({}, {}));
        QCOMPARE(snake::Game::load(snake::Game({.rules = rules}).save())->rules().added, 300);
    }
#endif
};

QTEST_GUILESS_MAIN(StoredDataTest)
#include "stored_data_test.moc"
