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

    void unreadableFileIsKeptAside_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << QByteArray() << "damaged";
        QTest::newRow("junk") << QByteArray("\xff\x00junk", 6) << "damaged";
        QTest::newRow("cut short") << QByteArray("{\"records\": {\"0000") << "damaged";
        QTest::newRow("newer") << QByteArray(R"({"version": 2})") << "newer";
    }

    void unreadableFileIsKeptAside() {
        QFETCH(QByteArray, content);
        QFETCH(QString, cause);
        const QTemporaryDir folder;
        QVERIFY(writeFile(folder.filePath("scores.json"), content));
        QVERIFY(writeFile(folder.filePath("scores.json.damaged"), "earlier"));
        FileStore store(folder.path());
        QSignalSpy notice(&store, &FileStore::notice);
        store.write(kFirst, Bytes{7});
        QCOMPARE(get(store, kFirst), Bytes{7});
        QCOMPARE(notice.size(), 1);
        QVERIFY(notice[0][0].toString().contains(cause));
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

    void recordsLastInMemoryWhereNothingCanBeWritten() {
        const QTemporaryDir home;
        QVERIFY(writeFile(home.filePath("file"), "not a folder"));
        FileStore store(home.filePath("file/data"));
        QSignalSpy notice(&store, &FileStore::notice);
        store.write(kFirst, Bytes{1});
        store.write(kSecond, Bytes{2});
        QCOMPARE(get(store, kFirst), Bytes{1});
        QCOMPARE(notice.size(), 1);
    }
};

QTEST_GUILESS_MAIN(FileStoreTest)
#include "file_store_test.moc"
