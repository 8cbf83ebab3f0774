// The files in tests/fixtures were written by a release. Never rewrite them: add new ones beside them.

#include "core/snake/paused_game.h"
#include "core/snake/scores.h"
#include "core/snake/settings.h"
#include "emulator/replay/replay_file.h"
#include "support/file_store.h"
#include "tests/support/paths.h"

#include <QDir>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace brick;

class StoredDataTest : public QObject {
    Q_OBJECT

private slots:
    void storeOfVersion1Opens() {
        // A copy, since a store moves aside what it cannot read.
        const QTemporaryDir folder;
        for (const QFileInfo& file :
             QDir(test::sourcePath("tests/fixtures/store-v1")).entryInfoList(QDir::Files))
            QVERIFY(QFile::copy(file.filePath(), folder.filePath(file.fileName())));
        FileStore store(folder.path());
        QSignalSpy notice(&store, &FileStore::notice);

        const snake::Settings settings = snake::Settings::load(store);
        QCOMPARE(settings.level, 9);
        QCOMPARE(settings.steering, snake::Steering::Original);
        QCOMPARE(settings.language.data(), "es");

        const auto scores = snake::ScoreTable::load(store, snake::ScoreTable::idOf({}, {}));
        QCOMPARE(scores.entries().size(), 2);
        QCOMPARE(scores.entries().front().score, 27);

        const auto paused = snake::loadPausedGame(store);
        QVERIFY(paused && paused->game.bonus());
        QCOMPARE(paused->game.score(), 45);
        QCOMPARE(paused->game.body().length(), 11);
        QVERIFY(notice.isEmpty());
    }

    void replayOfVersion1Opens() {
        const auto game = replay::readReplayFile(test::sourcePath("tests/fixtures/replay-v1.brickplay"));
        QVERIFY(game);
        QCOMPARE(game->end().score(), 27);
        QCOMPARE(game->end().state(), snake::Game::State::Dead);
        QCOMPARE(game->origin.mode, "Snake II");
    }
};

QTEST_GUILESS_MAIN(StoredDataTest)
#include "stored_data_test.moc"
