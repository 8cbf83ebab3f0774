#include "core/engine/crc32.h"
#include "core/pack/image.h"
#include "handheld/host/backup.h"
#include "handheld/host/firmware_file.h"
#include "handheld/host/uf2.h"
#include "handheld/storage/record_log.h"
#include "support/files.h"
#include "support/literals.h"
#include "support/memory_store.h"
#include "tests/handheld/memory_flash.h"
#include "tests/support/paths.h"
#include "tests/support/property.h"

#include <QTest>
#include <QtEndian>

using namespace brick;
using namespace brick::test;

namespace {

Store::RecordId scoresId(int number) {
    return {Store::Kind::Scores, std::uint32_t(number)};
}

QList<quint32> wordsOf(ByteSpan bytes) {
    QList<quint32> words(qsizetype(bytes.size() / 4));
    qFromLittleEndian<quint32>(bytes.data(), words.size(), words.data());
    return words;
}

/// A loader and an application that pass for the linker's.
QByteArray modelFirmware() {
    // 252 zeros have this CRC-32/MPEG-2.
    const QByteArray loader = QByteArray(252, '\0') + QByteArray::fromHex("9a396570") + QByteArray(3000, 'l');
    const QByteArray vectors = QByteArray::fromHex("00200420 09010110");
    return handheld::assembleFirmware(u"9.9"_s, *handheld::presetNamed(u"v1"_s), loader,
                                      QByteArray(256, 'b') + vectors + QByteArray(9000, 'a'));
}

QByteArray withWordInEachBlock(QByteArray uf2, int offset, quint32 word) {
    for (int block = 0; block < uf2.size(); block += 512)
        qToLittleEndian(word, uf2.data() + block + offset);
    return uf2;
}

} // namespace

class StorageTest : public QObject {
    Q_OBJECT

private slots:
    void recordsSurvivePowerCutsAtAnyByte() {
        QVERIFY(holds([] {
            constexpr int kIds = 6;
            MemoryFlash flash;
            MemoryStore model;
            std::optional<storage::RecordLog> log(flash);
            // Enough to fill a slot, with a cut every so often.
            const int step = anyFrom(1, 480);
            const int cutEvery = anyFrom(1, 200);
            const int cutAfter = anyFrom(0, 40);
            for (int round = 0; round < 300; ++round) {
                const Store::RecordId id = scoresId(round * step % kIds);
                const QByteArray record(round * step % 481, char(round));
                if (flash.fatalOperation <= flash.operations) {
                    flash.fatalOperation = flash.operations + cutEvery + round % 4;
                    flash.bytesBeforeCut = cutAfter * (round % 3 == 0 ? 1 : round % 20);
                }
                try {
                    log->write(id, asSpan(record));
                    model.write(id, asSpan(record));
                } catch (const PowerCut&) {
                    if (log.emplace(flash); toByteArray(log->read(id)) == record)
                        model.write(id, asSpan(record));
                }
                for (int number = 0; number < kIds; ++number)
                    RC_ASSERT(toByteArray(log->read(scoresId(number))) ==
                              toByteArray(model.read(scoresId(number))));
            }
        }));
    }

    void writingTheSameWearsNothing() {
        MemoryFlash flash;
        storage::RecordLog log(flash);
        log.write(scoresId(1), asSpan("same"));
        const int operations = flash.operations;
        log.write(scoresId(1), asSpan("same"));
        log.write(scoresId(2), {});
        QCOMPARE(flash.operations, operations);
    }

    void aFullLogDropsOneTableAtATimeAndListsIt_data() {
        QTest::addColumn<int>("size");
        QTest::addColumn<int>("room");
        QTest::newRow("small tables") << 12 << 1000;
        QTest::newRow("full tables") << 100 << int(storage::RecordLog::kFullTables);
    }
    void aFullLogDropsOneTableAtATimeAndListsIt() {
        QFETCH(int, size);
        QFETCH(int, room);
        QCOMPARE_GE(room, limits::kAssets[int(AssetKind::Maze)]);
        MemoryFlash flash;
        storage::RecordLog log(flash);
        const QByteArray large(Store::kMaxRecordSize, 's');
        log.write({Store::Kind::Settings}, asSpan(large));
        const int tables = room + 200;
        quint32 dropped = 0;
        for (int number = 0; number < tables; ++number) {
            log.write(scoresId(number), asSpan(QByteArray(size, char(number))));
            log.write({Store::Kind::SavedGame}, number % 2 == 0 ? asSpan(large) : ByteSpan());
            const quint32 before = std::exchange(dropped, wordsOf(log.dropped()).value(0));
            // The list takes a place too, when the first table goes.
            QCOMPARE_LE(dropped - before, number < room ? 0U : before == 0 ? 3U : 2U);
        }
        log.mount();
        QCOMPARE(toByteArray(log.read({Store::Kind::Settings})), large);
        for (int number = 0; number < tables; ++number)
            QCOMPARE(toByteArray(log.read(scoresId(number))),
                     QByteArray(number < int(dropped) ? 0 : size, char(number)));
        const QList<quint32> listed = wordsOf(log.dropped()).mid(1);
        QCOMPARE(listed.size(), 119);
        for (int place = 0; place < listed.size(); ++place)
            QCOMPARE(listed[place], dropped - listed.size() + place);
    }

    void aDamagedEntryCostsOnlyItself() {
        MemoryFlash flash;
        for (int number = 0; number < 3; ++number)
            storage::RecordLog(flash).write(scoresId(number), asSpan("scores"));
        flash.content[storage::bodyOffset(storage::map::kRecords[0]) + 35] ^= 1;
        storage::RecordLog log(flash);
        QVERIFY(!log.read(scoresId(0)).empty() && log.read(scoresId(1)).empty() &&
                !log.read(scoresId(2)).empty());
        QVERIFY(storage::RecordLog::areValidEntries(log.entries()));
    }

    void packAndRecordsChangeTogetherWhereverThePowerFails() {
        using namespace storage;
        const auto replaceBoth = [](MemoryFlash& flash, const QByteArray& name) {
            MemoryFlash scratch;
            RecordLog source(scratch);
            source.write(scoresId(1), asSpan(name));
            const auto write = [&](const SlotPair& pair, ByteSpan body) {
                SlotWriter writer(flash, freeSlotOf(flash.bytes(), pair));
                writer.append(body);
                return writer.verify(crc32(body)).value_or(UnsealedSlot());
            };
            const UnsealedSlot pack = write(map::kPacks, asSpan(name));
            sealPackAndRecords(flash, pack, write(map::kRecords, source.entries()));
        };
        MemoryFlash before;
        replaceBoth(before, "oldest");
        replaceBoth(before, "old");
        QSet<QByteArray> seen;
        for (int operation = 1; operation <= 8; ++operation)
            for (int bytes = 0; bytes < 26; ++bytes) {
                MemoryFlash flash(before.snapshot());
                flash.fatalOperation = operation;
                flash.bytesBeforeCut = bytes;
                try {
                    replaceBoth(flash, "new");
                    QCOMPARE(operation, 8);
                } catch (const PowerCut&) {
                    QCOMPARE_LT(operation, 8);
                }
                flash.fatalOperation = -1;
                RecordLog log(flash);
                const QByteArray pack =
                    toByteArray(currentOf(flash.bytes(), map::kPacks).value_or(Slot()).body);
                QCOMPARE(toByteArray(log.read(scoresId(1))), pack);
                seen += pack;
            }
        QCOMPARE(seen, (QSet<QByteArray>{"old", "new"}));
    }

    void opensTheFirstVersionOfARecordSlot() {
        MemoryFlash flash;
        const QByteArray slot = *readFile(sourcePath(u"tests/fixtures/record-slot-v1.bin"_s), 4096);
        flash.content.replace(storage::map::kRecords[1].offset, slot.size(), slot);
        storage::RecordLog log(flash);
        QCOMPARE(toByteArray(log.read({Store::Kind::Settings})), "newer");
        QCOMPARE(toByteArray(log.read(scoresId(3310))), "scores");
        QVERIFY(log.read({Store::Kind::SavedGame}).empty());
    }

    void opensTheFirstVersionOfABackup() {
        const QByteArray file = *readFile(sourcePath(u"tests/fixtures/handheld-v1.brickbackup"_s), 1 << 20);
        const auto backup = handheld::readBackup(file);
        QVERIFY(backup && !backup->pack.isEmpty() && !backup->records.isEmpty());
        const auto again = handheld::readBackup(handheld::writeBackup(*backup));
        QVERIFY(again && again->pack == backup->pack && again->records == backup->records);
        for (int place = 0; place < file.size(); ++place) {
            QVERIFY(!handheld::readBackup(file.first(place)));
            QByteArray flipped = file;
            flipped[place] = char(~flipped[place]);
            QVERIFY2(!handheld::readBackup(flipped), qPrintable(QString::number(place)));
        }
    }

    void readsFirmwareBack() {
        const auto firmware = handheld::readFirmware(modelFirmware());
        QVERIFY(firmware);
        QCOMPARE(firmware->version, u"9.9");
        QCOMPARE(firmware->board, u"v1");
        QCOMPARE(firmware->application.size(), 9008 + 64);

        // Its first sector alone could be anybody's.
        const QByteArray other = withWordInEachBlock(modelFirmware().first(16 * 512), 24, 16);
        QVERIFY(!handheld::readFirmware(other)->isOurs());
    }

    void refusesBadFirmware_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("cause");
        const QByteArray good = modelFirmware();
        QTest::newRow("empty") << QByteArray() << "not a UF2";
        QTest::newRow("an ELF file") << QByteArray("\177ELF").append(508, '\0') << "not a UF2";
        QTest::newRow("for an RP2350") << withWordInEachBlock(good, 28, 0xe48bff59) << "another chip";
        QTest::newRow("with no family") << withWordInEachBlock(good, 8, 0) << "another chip";
        QTest::newRow("for RAM") << withWordInEachBlock(good, 12, 0x20000000) << "outside";
        QTest::newRow("cut in a block") << good.chopped(100) << "missing";
        QTest::newRow("cut at a block") << good.chopped(512) << "missing";
        QTest::newRow("a block repeated")
            << QByteArray(good).replace(512, 512, good.mid(1024, 512)) << "missing";
        QTest::newRow("with no end magic") << withWordInEachBlock(good, 508, 0) << "damaged";
    }
    void refusesBadFirmware() {
        QFETCH(QByteArray, file);
        QFETCH(QString, cause);
        const auto firmware = handheld::readFirmware(file);
        QVERIFY(!firmware);
        QVERIFY2(firmware.problem().cause.contains(cause), qPrintable(firmware.problem().cause));
    }

    void aFlippedBitInFirmwareIsRefusedOrHarmless() {
        const QByteArray good = modelFirmware();
        const auto pages = *handheld::readUf2(good);
        QVERIFY(holds([&] {
            QByteArray file = good;
            const int place = anyFrom(0, int(file.size()) - 1);
            file[place] = char(file[place] ^ 1 << anyFrom(0, 7));
            if (!handheld::readFirmware(file))
                return;
            // Only the padding of the label's sector is outside the checksum, and nothing reads that.
            const auto read = *handheld::readUf2(file);
            for (const quint32 offset : pages.keys())
                RC_ASSERT(read[offset] == pages[offset] || offset / 4096 == 15U);
        }));
    }
};

QTEST_GUILESS_MAIN(StorageTest)
#include "storage_test.moc"
