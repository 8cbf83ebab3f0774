// Whole folders and packs as a release wrote them; stored_data_test has the phone's own records. Never
// rewrite a fixture: add new ones beside it.

#include "core/script/game_store.h"
#include "core/snake/campaign_progress.h"
#include "core/snake/paused_game.h"
#include "core/snake/scores.h"
#include "editor/files/recovery.h"
#include "emulator/preferences.h"
#include "emulator/replay/archiving_recorder.h"
#include "emulator/replay/replay_file.h"
#include "handheld/host/backup_file.h"
#include "pack/compile_pack.h"
#include "support/files.h"
#include "tests/support/paths.h"
#include "tests/support/test_phone.h"

// Only a compiler for the browser knows how the page's functions are imported.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wattributes"
#include "web/player/browser_store.h"
#pragma GCC diagnostic pop

#include <QDirIterator>
#include <QJsonDocument>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace brick;

namespace {

/// The browser's, under one pack's prefix.
QJsonObject localStorage;

QString fixture(const QString& name) {
    return test::sourcePath("tests/fixtures/" + name);
}

QByteArray contentOf(const QString& path) {
    return orFail(readFile(path, 1 << 20));
}

CompiledPack compiled(const QString& name) {
    return orFail(compilePack(orFail(readPackFile(fixture(name))).pack));
}

/// A fixture's folder, where it may be written to.
struct CopyOf : QTemporaryDir {
    explicit CopyOf(const QString& name) {
        const QDir source(fixture(name));
        for (QDirIterator files(source.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString file = files.next();
            orFail(writeFileAndFolders(filePath(source.relativeFilePath(file)), contentOf(file)));
        }
    }
};

test::FakePlatform portWith(Store& store) {
    test::FakePlatform port;
    port.sharedStore = &store;
    return port;
}

} // namespace

std::size_t web::browser::load(const char* name, void* bytes, std::size_t room) {
    const QByteArray stored = QByteArray::fromBase64(localStorage.value(name).toString().toLatin1());
    if (std::size_t(stored.size()) <= room)
        std::ranges::copy(stored, static_cast<char*>(bytes));
    return stored.size();
}

void web::browser::save(const char* name, const void* bytes, std::size_t size) {
    localStorage[name] = QString(QByteArray(static_cast<const char*>(bytes), qsizetype(size)).toBase64());
}

class FixturesTest : public QObject {
    Q_OBJECT

    static void addHomes() {
        QTest::addColumn<QString>("home");
        QTest::newRow("1") << "home-v1";
        QTest::newRow("2") << "home-v2";
    }

    static void checkProgressIn(Store& store) {
        const CompiledPack stages = compiled("campaign-v2.brick");
        test::TestPhone phone(snake::Page::MainMenu, portWith(store), stages.view());
        const snake::CampaignProgress progress(phone.shell.phone(), 0);
        QCOMPARE(progress.best(0).stars, 2);
        QCOMPARE(progress.best(0).moves, 19);
        QCOMPARE(progress.frontier(), 1);
        QCOMPARE(progress.lives(), 2);
        const auto paused = snake::loadPausedGame(store);
        QVERIFY(paused);
        QVERIFY(paused->game == snake::Game(*progress.setup(1)));

        const script::GameStore game(store, compiled("game-v2.brick").view());
        script::SavedData saved;
        game.read(saved);
        QVERIFY(saved.find("hero") && saved.find("hero")->bytes == "Ada");
        QCOMPARE(game.scoreList().entries().size(), 1);
        QCOMPARE(game.scoreList().entries().front(),
                 (ScoreEntry{.score = 12, .initials = {{'A', 'D', 'A'}}}));
    }

private slots:
    void packKeepsItsImage_data() {
        QTest::addColumn<QString>("pack");
        QTest::addColumn<quint32>("checksum");
        // As the first release gives them in a replay.
        QTest::newRow("few assets") << "pack-v1.brick" << 4012960512U;
        QTest::newRow("every value") << "small.brick" << 2824000522U;
    }

    void packKeepsItsImage() {
        QFETCH(QString, pack);
        QTEST(compiled(pack).view().checksum(), "checksum");
    }

    void backupHoldsTheImageOfItsPack_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("tiles, stages and a campaign") << "campaign-v2";
        QTest::newRow("a script and a map") << "game-v2";
    }

    void backupHoldsTheImageOfItsPack() {
        QFETCH(QString, name);
        const auto read = readPackFile(fixture(name + ".brick"));
        QVERIFY(read && read->damage.isEmpty());
        QByteArray file = contentOf(fixture(name + ".brickbackup"));
        const auto backup = handheld::readBackup(file);
        QVERIFY(backup);
        const auto image = CompiledPack::open(backup->pack);
        QVERIFY(image);
        QVERIFY(decompile(image->view()) == read->pack);
        QCOMPARE(image->view().checksum(), compiled(name + ".brick").view().checksum());

        file[file.indexOf('\n') + 4] = 99;
        QVERIFY(handheld::readBackup(file).problem().cause.contains("newer"));
    }

    void replayOfAGameInLuaOpens() {
        const auto game = replay::readReplayFile(fixture("replay-game.brickplay"));
        QVERIFY(game);
        const CompiledPack pack = compiled("game-v2.brick");
        QCOMPARE(replay::packWarning(*game, pack.view()), "");
        const auto played = replay::fittedTo(pack.view(), *game);
        QVERIFY(played && played->isOver);
        QCOMPARE(played->score, 12);
    }

    void firstReleasesGamesOpenWithTheirReplays() {
        const CopyOf home("home-v1");
        FileStore store(home.path());
        QCOMPARE(snake::ScoreTable::load(store, snake::ScoreTable::idOf({}, {})).entries().size(), 3);
        const replay::Archive archive(home.filePath("replays"));
        for (const QStringList& paths : {archive.topScores(), archive.recentGames()}) {
            QCOMPARE(paths.size(), 1);
            QCOMPARE(orFail(replay::readReplayFile(paths.first())).score, 45);
        }

        test::TestPhone phone(snake::Page::MainMenu, portWith(store));
        replay::ArchivingRecorder recorder(phone.shell, archive);
        phone.shell.open(snake::Page::Continue);
        QCOMPARE(phone.game().steps(), 30);
        QCOMPARE(recorder.replay()->keys, orFail(replay::readReplayFile(archive.oldPausedPath())).keys);
        QVERIFY(recorder.quickLoad());
        QCOMPARE(phone.game().steps(), 24);
    }

    void progressOpens() {
        const CopyOf home("home-v2");
        FileStore store(home.path());
        checkProgressIn(store);
    }

    void browsersRecordsOpen() {
        localStorage = QJsonDocument::fromJson(contentOf(fixture("browser-v2.json"))).object();
        web::BrowserStore store;
        checkProgressIn(store);
    }

    void browserKeepsARecordOfANewerVersion() {
        localStorage = {};
        web::BrowserStore store;
        const Store::RecordId id{Store::Kind::Scores};
        store.write(id, std::to_array<std::uint8_t>({Record::kVersion + 1, 7}));
        const QJsonObject before = localStorage;
        QCOMPARE(before.size(), 1);
        ScoreList::enter(store, id, {.score = 5});
        QCOMPARE(localStorage, before);
    }

    void windowSettingsOutliveAChange_data() { addHomes(); }

    void windowSettingsOutliveAChange() {
        QFETCH(QString, home);
        const CopyOf copy(home);
        const QString path = copy.filePath("window.json");
        const QJsonObject before = QJsonDocument::fromJson(contentOf(path)).object();
        emulator::Preferences preferences;
        const QSignalSpy notice(&preferences, &emulator::Preferences::notice);
        preferences.load(path);
        preferences.change([](emulator::Options& options) { options.cover = emulator::Cover::Red; });
        preferences.saveIfChanged();
        QVERIFY(notice.isEmpty());

        const QJsonObject after = QJsonDocument::fromJson(contentOf(path)).object();
        QCOMPARE(after["cover"].toString(), "red");
        // The first release's default for ghosting gives way to today's.
        for (const QString& key : before.keys())
            QVERIFY2(after[key] == before[key] || key == "cover" || (key == "ghosting" && home == "home-v1"),
                     qPrintable(key));
    }

    void unsavedWorkIsRecovered_data() { addHomes(); }

    void unsavedWorkIsRecovered() {
        QFETCH(QString, home);
        const CopyOf copy(home + "/recovery");
        editor::Document document;
        editor::Recovery recovery(document, copy.path());
        const auto orphans = recovery.orphans();
        QCOMPARE(orphans.size(), 1);
        const QString path = orphans[0].path + ".brick";
        const QByteArray text = contentOf(path);

        const QByteArray newer = QByteArray(text).replace("\"version\": 1", "\"version\": 99");
        QVERIFY(writeFile(path, newer));
        QVERIFY(!recovery.recover(orphans[0]));
        QCOMPARE(contentOf(path), newer);

        QVERIFY(writeFile(path, text));
        QVERIFY(recovery.recover(orphans[0]));
        QVERIFY(document.isModified() && document.damage().isEmpty());
        QVERIFY(document.pack() == orFail(readPack(text)).pack);
        QVERIFY(document.path().endsWith("plums.brick"));
        QCOMPARE(document.baseHash(),
                 home == "home-v1" ? QByteArray() : editor::hashOfFile(fixture("small.brick")));
    }
};

QTEST_GUILESS_MAIN(FixturesTest)
#include "fixtures_test.moc"
