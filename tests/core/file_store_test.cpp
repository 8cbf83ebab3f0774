#include "support/file_store.h"
#include "support/files.h"

#include <QDir>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>

#include <mutex>

using namespace brick;

class FileStoreTest : public QObject {
    Q_OBJECT

    using Bytes = std::vector<std::uint8_t>;

    static constexpr Store::RecordId kFirst{Store::Kind::Scores, 1};
    static constexpr Store::RecordId kSecond{Store::Kind::Scores, 0xfffffff2};

    static Bytes get(Store& store, Store::RecordId id) {
        const auto bytes = store.read(id);
        return {bytes.begin(), bytes.end()};
    }

private slots:
    void recordsAreKeptAndRemoved() {
        const QTemporaryDir home;
        const QString folder = home.filePath("año nuevo/data");
        FileStore(folder).write(kFirst, Bytes{1, 2});
        FileStore(folder).write(kSecond, Bytes{3});
        FileStore store(folder);
        QCOMPARE(get(store, kFirst), (Bytes{1, 2}));
        store.write(kFirst, {});
        QCOMPARE(get(store, kFirst), Bytes());
        QCOMPARE(get(store, kSecond), Bytes{3});
    }

    void copiesNeverLoseEachOthersUpdates() {
        const QTemporaryDir folder;
        const auto countUp = [&folder] {
            FileStore store(folder.path());
            for (int round = 0; round < 20; ++round) {
                const std::lock_guard<Store> guard(store);
                Bytes bytes = get(store, kFirst);
                bytes.push_back(0);
                store.write(kFirst, bytes);
            }
        };
        const std::unique_ptr<QThread> other(QThread::create(countUp));
        other->start();
        countUp();
        other->wait();
        FileStore store(folder.path());
        QCOMPARE(get(store, kFirst).size(), 40);
    }

    void damagedFileIsKeptAside_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("junk") << QByteArray("\xff\x00junk", 6);
        QTest::newRow("cut short") << QByteArray("{\"records\": {\"0000");
    }

    void damagedFileIsKeptAside() {
        QFETCH(QByteArray, content);
        const QTemporaryDir folder;
        QVERIFY(writeFile(folder.filePath("scores.json"), content));
        QVERIFY(writeFile(folder.filePath("scores.json.damaged"), "earlier"));
        FileStore store(folder.path());
        QSignalSpy notice(&store, &FileStore::notice);
        store.write(kFirst, Bytes{7});
        QCOMPARE(get(store, kFirst), Bytes{7});
        QCOMPARE(notice.size(), 1);
        QVERIFY(notice[0][0].toString().contains("damaged"));
        QCOMPARE(*readFile(folder.filePath("scores.json.damaged"), 99), "earlier");
        QCOMPARE(*readFile(folder.filePath("scores.json.damaged-2"), 99), content);
    }

    void oneDamagedRecordCostsNoOther() {
        const QTemporaryDir folder;
        FileStore(folder.path()).write(kFirst, Bytes{0xab, 0xcd, 0xef});
        FileStore(folder.path()).write(kSecond, Bytes{9});
        const QString path = folder.filePath("scores.json");
        QVERIFY(writeFile(path, readFile(path, 999)->replace("abcdef", "abcdee")));
        for (int start = 0; start < 2; ++start) {
            FileStore store(folder.path());
            QCOMPARE(get(store, kFirst), Bytes());
            QCOMPARE(get(store, kSecond), Bytes{9});
        }
        QVERIFY(QFile::exists(path + ".damaged"));
    }

    void cutFileCostsOnlyWhatWasCutOff() {
        const QTemporaryDir folder;
        for (std::uint32_t number = 0; number < 5; ++number)
            FileStore(folder.path()).write({Store::Kind::Scores, number}, Bytes(20, 7));
        const QString path = folder.filePath("scores.json");
        QVERIFY(writeFile(path, readFile(path, 9999)->chopped(40)));
        FileStore store(folder.path());
        for (std::uint32_t number = 0; number < 5; ++number)
            QCOMPARE(get(store, {Store::Kind::Scores, number}), number < 4 ? Bytes(20, 7) : Bytes());
    }

    void newerOrUnopenableFileIsLeftWhereItIs() {
        const QTemporaryDir folder;
        const QByteArray newer = R"({"version": 99, "tables": []})";
        QVERIFY(writeFile(folder.filePath("scores.json"), newer));
        QVERIFY(QDir(folder.path()).mkdir("paused-game.json"));
        FileStore store(folder.path());
        QSignalSpy notice(&store, &FileStore::notice);
        for (const Store::RecordId id : {kFirst, {Store::Kind::SavedGame}}) {
            store.write(id, Bytes{7});
            QCOMPARE(get(store, id), Bytes{7});
        }
        QVERIFY(notice[0][0].toString().contains("newer"));
        QVERIFY(!store.flush());
        QCOMPARE(*readFile(folder.filePath("scores.json"), 99), newer);
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot).size(), 2);
    }

    void recordsWaitInMemoryUntilTheyCanBeWritten() {
        const QTemporaryDir home;
        QVERIFY(writeFile(home.filePath("file"), "not a folder"));
        FileStore store(home.filePath("file/data"));
        QSignalSpy notice(&store, &FileStore::notice);
        store.write(kFirst, Bytes{1});
        store.write(kSecond, Bytes{2});
        QCOMPARE(get(store, kFirst), Bytes{1});
        QCOMPARE(notice.size(), 1);

        QVERIFY(QFile::remove(home.filePath("file")));
        FileStore other(home.filePath("file/data"));
        QTRY_COMPARE(get(other, kSecond), Bytes{2});
    }

    void appsAndKindsDoNotShareRecords() {
        const QTemporaryDir folder;
        const std::array<Store::RecordId, 3> ids{
            {kFirst, {kFirst.kind, kFirst.number, 9}, {Store::Kind(40), kFirst.number}}};
        for (std::uint8_t value = 0; const Store::RecordId id : ids)
            FileStore(folder.path()).write(id, Bytes{++value});
        FileStore store(folder.path());
        for (std::uint8_t value = 0; const Store::RecordId id : ids)
            QCOMPARE(get(store, id), Bytes{++value});
        QVERIFY(!QFile::exists(folder.filePath("paused-game.json")));
    }
};

QTEST_GUILESS_MAIN(FileStoreTest)
#include "file_store_test.moc"
