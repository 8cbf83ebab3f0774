// The device commands of the real program, against the real firmware.

#include "core/snake/scores.h"
#include "handheld/host/backup_file.h"
#include "handheld/host/flashing.h"
#include "handheld/host/pack_transfer.h"
#include "handheld/host/uf2.h"
#include "handheld/storage/record_log.h"
#include "pack/pack_reader.h"
#include "pack/pack_writer.h"
#include "support/canvas_image.h"
#include "support/files.h"
#include "support/literals.h"
#include "tests/handheld/memory_flash.h"
#include "tests/handheld/simulated_board.h"
#include "tests/handheld/twin.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"

#include <QDir>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTest>

using namespace brick;
using namespace brick::test;

namespace {

QByteArray contentOf(const QString& path) {
    const auto bytes = readFile(path, 8 << 20);
    return bytes ? *bytes : QByteArray();
}

QString keptFileIn(const QString& report) {
    return QRegularExpression(uR"(kept in (.*)\.$)"_s).match(report.trimmed()).captured(1);
}

} // namespace

#define VERIFY_FAILS(outcome, words)                                                                         \
    do {                                                                                                     \
        const Outcome failed = (outcome);                                                                    \
        QVERIFY2(failed.status == 1 && failed.errors.contains(words), qPrintable(failed.errors));            \
    } while (false)

class DeviceTest : public QObject {
    Q_OBJECT

private slots:
    void init() { simulator_.emplace(); }

    void describesTheBoard() {
        const QJsonObject info = device({u"info"_s, u"--json"_s}).jsonLines().value(0);
        QCOMPARE(info[u"board"], u"v1"_s);
        QCOMPARE(info[u"firmware"], handheld::bundledFirmware(u"v1"_s)->version);
        QCOMPARE(info[u"pack"], toQString(CompiledPack().view().name()));
        QVERIFY(device({u"list"_s}).output.contains(simulator_->port().toUtf8()));
        QCOMPARE(device({u"dance"_s}).status, 2);
    }

    void givesBackAPackByteForByte_data() {
        QTest::addColumn<QByteArray>("text");
        const QByteArray canonical = packNamed(u"Señor <b>Pack"_s);
        QTest::newRow("canonical") << canonical;
        QTest::newRow("CRLF and a byte-order mark")
            << "\xef\xbb\xbf" + QByteArray(canonical).replace('\n', "\r\n");
        Pack linked = readPack(canonical)->pack;
        linked.mazes.first().editorData.link = {u"art/maze.png"_s, {u"--zoom=1"_s}, u"0123456789abcdef"_s};
        linked.palettes.first().editorData.swatches = {{16, 32, 8}, {200, 230, 170}};
        QTest::newRow("links and swatches") << writePack(linked);
    }
    void givesBackAPackByteForByte() {
        QFETCH(QByteArray, text);
        QCOMPARE(device({u"push"_s, fileWith(text)}).status, 0);
        simulator_->killAndRestart();
        QCOMPARE(packName(), u"Señor <b>Pack");
        QCOMPARE(pulled(), text);
    }

    void saysSoWhenAFilesLayoutDoesNotFit() {
        QByteArray padding(1'500'000, ' ');
        QRandomGenerator dice(1);
        std::ranges::generate(padding, [&] { return " \t\r\n"[dice.bounded(4)]; });
        const QByteArray canonical = packNamed(u"Padded"_s);
        QVERIFY(device({u"push"_s, fileWith(canonical + padding)}).output.contains("reformatted"));
        QCOMPARE(pulled(), canonical);
    }

    void losesNeitherThePackNorTheFileThatItReplaces() {
        QCOMPARE(device({u"push"_s, fileWith(packNamed(u"../First"_s))}).status, 0);
        const Outcome second = device({u"push"_s, fileWith(packNamed(u"Second"_s))});
        QCOMPARE(contentOf(keptFileIn(QString::fromUtf8(second.output))), packNamed(u"../First"_s));
        QCOMPARE(contentOf(keptFileIn(device({u"pull"_s, fileWith("my work")}).errors)), "my work");

        const int operations = simulator_->look(u"flashOperations"_s).toInt();
        QCOMPARE(device({u"push"_s, fileWith(packNamed(u"Second"_s))}).status, 0);
        QCOMPARE(device({u"push"_s, fileWith(packNamed(u"Third"_s).chopped(99))}).status, 1);
        QCOMPARE(simulator_->look(u"flashOperations"_s).toInt(), operations);
    }

    void pressesKeysAndTakesScreenshots() {
        // By then the menu has its battery gauge.
        simulator_->command(u"skip 3200"_s);
        QCOMPARE(device({u"press"_s, u"c"_s}).status, 0);
        const Canvas menu = simulator_->panel();
        QCOMPARE(device({u"press"_s, u"DOWN"_s, u"down"_s}).status, 0);
        QCOMPARE(device({u"press"_s, u"up"_s, u"sideways"_s}).status, 2);
        const QString picture = simulator_->pathOf(u"shot.png"_s);
        QCOMPARE(device({u"screenshot"_s, picture}).status, 0);
        QVERIFY(simulator_->panel() != menu);
        QCOMPARE(QImage(picture).convertToFormat(QImage::Format_RGB32),
                 toImage(simulator_->panel()).convertToFormat(QImage::Format_RGB32));
        QCOMPARE(device({u"screenshot"_s, picture}).errors, QString());
        const QString art = simulator_->pathOf(u"art.png"_s);
        QVERIFY(writePng(art, toImage(menu)));
        const QByteArray drawn = contentOf(art);
        VERIFY_FAILS(device({u"screenshot"_s, art}), u"--force");
        QCOMPARE(contentOf(art), drawn);
        QCOMPARE(device({u"screenshot"_s, art, u"--force"_s}).status, 0);
        QCOMPARE(contentOf(art), contentOf(picture));
    }

    void writesToStandardOutput() {
        simulator_->command(u"skip 3200"_s);
        // The title moves, and the menu does not.
        QCOMPARE(device({u"press"_s, u"c"_s}).status, 0);
        for (const QString& command : {u"pull"_s, u"backup"_s, u"screenshot"_s})
            for (const QString& path : {u"-"_s, u"/dev/stdout"_s})
                QCOMPARE(device({command, path}).output, fetchedBy(command));
    }

    void backsUpADamagedPackAndNeverErasesOneThatABackupLacks() {
        makeItMine();
        const QByteArray records = handheld::readBackup(backup_)->records;
        QByteArray flash = simulator_->flash();
        flash[storage::bodyOffset(storage::map::kPacks[0]) + 5000] ^= 1;
        simulator_->powerCycle(flash);
        const Outcome damaged = device({u"backup"_s, u"-"_s});
        QVERIFY(damaged.status == 0 && damaged.errors.contains(u"damaged"));
        QVERIFY(handheld::readBackup(damaged.output)->isPackDamaged());

        // Version 1 left such a pack out.
        QByteArray packless = handheld::writeBackup({.records = records});
        packless[packless.indexOf('\2')] = 1;
        QCOMPARE(device({u"push"_s, fileWith(packNamed(u"Mended"_s))}).status, 0);
        for (const QByteArray& backup : {damaged.output, packless}) {
            QVERIFY(device({u"restore"_s, fileWith(backup)}).output.contains("keeps its own"));
            QCOMPARE(packName(), u"Mended");
        }
    }

    void anUnpluggedRestoreChangesNothingAndNamesTheSafetyCopy() {
        makeItMine();
        simulator_.emplace();
        const QByteArray before = backedUp();
        // Near the end of the pack, which goes first.
        simulator_->command(u"unplug %1"_s.arg(handheld::readBackup(backup_)->pack.size()));
        const Outcome outcome = device({u"restore"_s, fileWith(backup_)});
        VERIFY_FAILS(outcome, u"Nothing on the board was changed");
        QCOMPARE(contentOf(keptFileIn(outcome.errors)), before);
        simulator_->command(u"plug"_s);
        simulator_->awaitStart();
        QCOMPARE(backedUp(), before);
    }

    void namesTheScoresThatItDropped() {
        const CompiledPack builtin;
        const PackView& pack = builtin.view();
        MemoryFlash flash(simulator_->flash());
        storage::RecordLog log(flash);
        const QByteArray table(100, 's');
        log.write({Store::Kind::Scores, snake::ScoreTable::idOf(pack.mode(0), pack.maze(2))}, asSpan(table));
        for (quint32 number = 0; number <= storage::RecordLog::kFullTables; ++number)
            log.write({Store::Kind::Scores, number}, asSpan(table));
        simulator_->powerCycle(flash.snapshot());
        const QString report = QString::fromUtf8(device({u"info"_s}).output);
        QVERIFY2(report.contains(
                     u"dropped: 2. From this pack: “%1”"_s.arg(toQString(pack.nameOf(AssetKind::Maze, 2)))) &&
                     report.contains(u"other packs: 1."),
                 qPrintable(report));
        QVERIFY(device({u"push"_s, fileWith(packNamed(u"Mine"_s))}).output.contains("dropped: 2"));
    }

    void keepsWhatTheFirstFirmwareStored_data() {
        QTest::addColumn<bool>("isFirmwareOld");
        QTest::newRow("its flash") << false;
        QTest::newRow("the firmware itself") << true;
    }
    void keepsWhatTheFirstFirmwareStored() {
        QFETCH(bool, isFirmwareOld);
        if (isFirmwareOld) {
            const QString uf2 = qEnvironmentVariable("BRICKPHONE_OLD_FIRMWARE");
            if (uf2.isEmpty())
                QSKIP("BRICKPHONE_OLD_FIRMWARE does not name the UF2 file of an earlier release.");
            simulator_.emplace(QStringList{u"--firmware"_s, uf2});
        }
        // The first release wrote these: a pack called Released, and a score of 98 in its maze.
        const QByteArray pack = contentOf(sourcePath(u"tests/fixtures/board-v1-pack-slot.bin"_s));
        const QByteArray records = contentOf(sourcePath(u"tests/fixtures/board-v1-record-slot.bin"_s));
        simulator_->powerCycle(simulator_->flash()
                                   .replace(storage::map::kPacks[0].offset, pack.size(), pack)
                                   .replace(storage::map::kRecords[0].offset, records.size(), records));
        QCOMPARE(packName(), u"Released");
        const QByteArray text = pulled();
        const QString backup = fileWith(backedUp());
        const QByteArray other = R"({"format": "brickphone-pack", "version": 1, "name": "Other"})";
        QCOMPARE(device({u"push"_s, fileWith(other)}).status, 0);
        if (isFirmwareOld)
            VERIFY_FAILS(device({u"restore"_s, backup}), u"Flash the firmware first");
        QCOMPARE(device({u"push"_s, fileWith(text)}).status, 0);

        QCOMPARE(device({u"flash"_s}).status, 0);
        QCOMPARE(pulled(), text);
        const auto compiled = CompiledPack::open(handheld::preparePack(text)->body);
        MemoryFlash flash(simulator_->flash());
        storage::RecordLog log(flash);
        const auto scores = snake::ScoreTable::load(
            log, snake::ScoreTable::idOf(compiled->view().mode(0), compiled->view().maze(0)));
        QCOMPARE(scores.entries().size(), 1U);
        QCOMPARE(scores.entries().front().score, 98);
        QCOMPARE(backedUp(), contentOf(backup));
    }

    void restoresABackupOnAnotherBoard() {
        makeItMine();
        simulator_.emplace();
        QCOMPARE(device({u"push"_s, fileWith(packNamed(u"Theirs"_s))}).status, 0);
        const QByteArray theirs = backedUp();
        VERIFY_FAILS(device({u"restore"_s, fileWith(backup_.chopped(1))}), u"damaged");
        const Outcome restored = device({u"restore"_s, fileWith(backup_)});
        QCOMPARE(packName(), u"Mine");
        QCOMPARE(backedUp(), backup_);
        QCOMPARE(contentOf(keptFileIn(QString::fromUtf8(restored.output))), theirs);
    }

    void updatesOverSerialAndKeepsPackAndScores() {
        makeItMine();
        const QString forV0 = buildPath(u"firmware/brickphone-v0.uf2"_s);
        VERIFY_FAILS(device({u"flash"_s, forV0}), u"--board v0");
        QCOMPARE(device({u"flash"_s, forV0, u"--board"_s, u"v0"_s}).status, 0);
        QCOMPARE(device({u"flash"_s}).status, 0);
        QCOMPARE(simulator_->look(u"starts"_s).toInt(), 3);
        QCOMPARE(device({u"info"_s, u"--json"_s}).jsonLines().value(0)[u"board"], u"v0"_s);
        QCOMPARE(backedUp(), backup_);
    }

    void refusesWrongFirmwareUntouched() {
        const QByteArray good = handheld::bundledFirmware(u"v1"_s)->uf2;
        QByteArray flipped = good;
        flipped[good.size() / 1024 * 512 + 100] ^= 4;
        VERIFY_FAILS(device({u"flash"_s, fileWith(flipped)}), u"damaged");
        VERIFY_FAILS(
            device({u"flash"_s, fileWith(QByteArray(good).replace("\x56\xff\x8b\xe4", "\x59\xff\x8b\xe4"))}),
            u"another chip");
        VERIFY_FAILS(device({u"flash"_s, fileWith(loaderAlone())}), u"--other-firmware");
        QCOMPARE(simulator_->look(u"flashOperations"_s).toInt(), 0);
        QCOMPARE(simulator_->look(u"starts"_s).toInt(), 1);
    }

    void findsInstalledFirmwareOrNamesTheCommandThatAddsIt() {
        const QDir prefix(simulator_->pathOf(u"usr"_s));
        QVERIFY(prefix.mkpath(u"bin"_s) && prefix.mkpath(u"share/brickphone/firmware"_s));
        QVERIFY(QFile::copy(programPath(), prefix.filePath(u"bin/brickphone"_s)));
        const auto flash = [&] {
            QProcess program;
            program.setProcessChannelMode(QProcess::MergedChannels);
            program.start(prefix.filePath(u"bin/brickphone"_s),
                          {u"device"_s, u"flash"_s, u"--port"_s, simulator_->port()});
            program.waitForFinished(60'000);
            return program.readAll();
        };
        QVERIFY(flash().contains("scripts/run"));
        QVERIFY(QFile::copy(buildPath(u"firmware/brickphone.uf2"_s),
                            prefix.filePath(u"share/brickphone/firmware/brickphone.uf2"_s)));
        QVERIFY(flash().contains("The board runs"));
    }

    void flashesABlankBoardThroughItsDrive() {
        simulator_.emplace(QStringList{u"--blank"_s});
        const Outcome outcome =
            device({u"flash"_s, buildPath(u"firmware/brickphone.uf2"_s), u"--drive"_s, simulator_->drive()});
        QVERIFY2(outcome.status == 0 && outcome.output.contains("will be replaced"),
                 qPrintable(outcome.errors));
        QCOMPARE(device({u"info"_s}).status, 0);
    }

    void resetsABoardThatDoesNotAnswerAt1200Baud() {
        makeItMine();
        simulator_->command(u"noise 1 0 0"_s);
        QProcess flashing;
        flashing.start(programPath(), {u"device"_s, u"flash"_s, u"--port"_s, simulator_->port(), u"--board"_s,
                                       u"v1"_s, u"--drive"_s, simulator_->drive()});
        QVERIFY(eventually([&] { return simulator_->look(u"starts"_s) == 2; }));
        simulator_->command(u"noise 0 0 0"_s);
        QVERIFY(flashing.waitForFinished(60'000));
        QCOMPARE(flashing.exitCode(), 0);
        QCOMPARE(backedUp(), backup_);
    }

    void backsUpBeforeOtherFirmware() {
        makeItMine();
        const Outcome outcome = device(
            {u"flash"_s, fileWith(loaderAlone()), u"--other-firmware"_s, u"--drive"_s, simulator_->drive()});
        QCOMPARE(contentOf(keptFileIn(QString::fromUtf8(outcome.output))), backup_);
        QVERIFY(eventually([&] { return simulator_->look(u"starts"_s) == 2; }));
    }

    void namesWhatIsWrongWithAPort() {
        const auto info = [](const QString& port) {
            return runProgram({u"device"_s, u"info"_s, u"--port"_s, port});
        };
        VERIFY_FAILS(info(simulator_->pathOf(u"nothing"_s)), u"no such port");
        VERIFY_FAILS(info(fileWith("my work")), u"not a serial port");
        handheld::Board other;
        simulator_->connect(other);
        VERIFY_FAILS(info(simulator_->port()), u"busy");
    }

private:
    Outcome device(const QStringList& arguments) {
        return runProgram(QStringList(u"device"_s) + arguments +
                          QStringList{u"--port"_s, simulator_->port()});
    }

    QString fileWith(const QByteArray& bytes) {
        const QString path = simulator_->pathOf(u"file %1"_s.arg(++files_));
        return writeFile(path, bytes) ? path : QString();
    }

    QString packName() { return device({u"info"_s, u"--json"_s}).jsonLines().value(0)[u"pack"].toString(); }

    QByteArray fetchedBy(const QString& command) {
        const QString path = fileWith({});
        return device({command, path}).status == 0 ? contentOf(path) : "failed";
    }
    QByteArray pulled() { return fetchedBy(u"pull"_s); }
    QByteArray backedUp() { return fetchedBy(u"backup"_s); }

    /// Gives the board a pack and a score, and keeps its backup.
    void makeItMine() {
        {
            handheld::Board board;
            simulator_->connect(board);
            Twin twin(board, {}, 7);
            twin.open(snake::Page::Play);
            twin.eat(1);
            twin.crash();
            QVERIFY(done(board.measure(link::Region::Records)).size > 0);
            done(handheld::sendPack(board, *handheld::preparePack(packNamed(u"Mine"_s))));
        }
        backup_ = backedUp();
        QVERIFY(backup_.startsWith("BRICKBACKUP"));
    }

    /// Firmware that is valid, and not labelled as ours.
    static QByteArray loaderAlone() {
        handheld::FlashPages pages = *handheld::readUf2(handheld::bundledFirmware(u"v1"_s)->uf2);
        pages.erase(pages.lowerBound(0xf000), pages.end());
        return handheld::writeUf2(pages);
    }

    std::optional<SimulatedBoard> simulator_;
    QByteArray backup_;
    int files_ = 0;
};

QTEST_GUILESS_MAIN(DeviceTest)
#include "device_test.moc"
