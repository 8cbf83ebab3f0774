// The power fails in the middle of each flash operation in turn, and the board must start with the old or the
// new.

#include "core/engine/crc32.h"
#include "core/snake/scores.h"
#include "handheld/host/backup.h"
#include "handheld/host/firmware_file.h"
#include "handheld/host/pack_transfer.h"
#include "handheld/storage/record_log.h"
#include "support/literals.h"
#include "tests/handheld/memory_flash.h"
#include "tests/handheld/simulated_board.h"
#include "tests/handheld/twin.h"
#include "tests/support/paths.h"

#include <QTest>

using namespace brick;
using namespace brick::test;

class PowerCutTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        simulator_.emplace();
        simulator_->command(u"flash-time off"_s);
        simulator_->connect(board_);
    }

    void whileAPackIsWritten() {
        // Both slots hold a pack, so the oldest could come back to life.
        for (const QString& name : {u"Oldest"_s, u"Old"_s})
            done(handheld::sendPack(board_, *handheld::preparePack(packNamed(name))));
        const handheld::PreparedPack pack = *handheld::preparePack(packNamed(u"New"_s));
        const QStringList seen =
            cutEachOperation([&] { (void)runToEnd(board_.upload(link::Region::Pack, pack.body, {})); },
                             [&] {
                                 return done(handheld::fetchPack(board_)) == packNamed(board_.info().pack)
                                            ? board_.info().pack
                                            : u"torn"_s;
                             });
        QCOMPARE(seen, (QStringList{u"Old"_s, u"New"_s}));
        QVERIFY(cuts_ > pack.body.size() / 4096);
    }

    void whileABackupIsRestored() {
        const QString file = sourcePath(u"tests/fixtures/handheld-v1.brickbackup"_s);
        done(handheld::sendPack(board_, *handheld::preparePack(packNamed(u"Old"_s))));
        const QHash<QByteArray, QString> names{
            {handheld::writeBackup(done(handheld::backUp(board_))), u"old"_s},
            {handheld::writeBackup(*handheld::readBackupFile(file)), u"new"_s}};
        const QStringList seen = cutEachOperation(
            [&] { (void)runToEnd(handheld::restoreFromFile(board_, file)); },
            [&] {
                return names.value(handheld::writeBackup(done(handheld::backUp(board_))), u"a mixture"_s);
            });
        QCOMPARE(seen, (QStringList{u"old"_s, u"new"_s}));
        QCOMPARE_GE(cuts_, 7);
    }

    void whileAScoreIsSaved_data() {
        QTest::addColumn<bool>("isLogFull");
        QTest::addColumn<int>("leastCuts");
        QTest::newRow("at the end of the log") << false << 1;
        QTest::newRow("as the log moves to its other slot") << true << 4;
    }
    void whileAScoreIsSaved() {
        QFETCH(bool, isLogFull);
        QFETCH(int, leastCuts);
        const auto play = [&](int meals) {
            Twin twin(board_, {}, 7);
            twin.open(snake::Page::Play);
            twin.eat(meals);
            twin.crash();
            const snake::Game& game = twin.snake().match().game;
            return snake::ScoreTable::idOf(game.rules(), game.setup().maze);
        };
        const std::uint32_t table = play(1);

        MemoryFlash flash(simulator_->flash());
        storage::RecordLog log(flash);
        const std::size_t wanted = isLogFull ? storage::capacityOf(storage::map::kRecords[0]) - 20 : 8000;
        for (int round = 0; log.entries().size() < wanted; ++round)
            log.write({Store::Kind::Scores, std::uint32_t(round % 300)}, asSpan(QByteArray::number(round)));
        const QByteArray bystander = toByteArray(log.read({Store::Kind::Scores, 5}));
        simulator_->powerCycle(flash.snapshot());

        const QStringList seen = cutEachOperation(
            [&] { play(2); },
            [&] {
                const QByteArray entries = done(board_.download(link::Region::Records, {}));
                MemoryFlash copy;
                storage::SlotWriter writer(copy, {storage::map::kRecords[0]});
                writer.append(asSpan(entries));
                writer.seal(crc32(asSpan(entries)));
                storage::RecordLog records(copy);
                if (toByteArray(records.read({Store::Kind::Scores, 5})) != bystander)
                    return u"lost another table"_s;
                return u"%1 scores"_s.arg(snake::ScoreTable::load(records, table).entries().size());
            });
        QCOMPARE(seen, (QStringList{u"1 scores"_s, u"2 scores"_s}));
        QVERIFY(cuts_ >= leastCuts);
    }

    void whileFirmwareIsUpdated() {
        done(handheld::sendPack(board_, *handheld::preparePack(packNamed(u"Kept"_s))));
        Twin(board_, {}, 1).open(snake::Page::Play);
        done(board_.tap(Key::C));
        const QByteArray before = simulator_->flash();
        // The other board's firmware tells itself apart.
        const QByteArray application = handheld::bundledFirmware(u"v0"_s)->application;
        const auto describe = [&] {
            const QByteArray flash = simulator_->flash();
            const bool keepsTheRest = flash.startsWith(before.first(storage::map::kLoader.size)) &&
                                      flash.endsWith(before.sliced(storage::map::kPacks[0].offset));
            return keepsTheRest && board_.info().pack == u"Kept" ? board_.info().board : u"harmed"_s;
        };

        const QStringList whileStaging = cutEachOperation(
            [&] { (void)runToEnd(board_.upload(link::Region::Firmware, application, {})); }, describe);
        QCOMPARE(whileStaging, (QStringList{u"v1"_s, u"v0"_s}));
        QVERIFY(cuts_ > application.size() / 4096);

        // The loader's own work, from a flash in which the update is staged.
        simulator_->powerCycle(before);
        simulator_->connect(board_);
        done(board_.upload(link::Region::Firmware, application, {}));
        const QByteArray staged = simulator_->flash();
        int cut = 1;
        for (;; ++cut) {
            simulator_->setFlash(staged);
            simulator_->command(u"on; cut %1"_s.arg(cut));
            QVERIFY(eventually([&] { return isOff() || simulator_->look(u"port"_s).toBool(); }));
            if (!isOff())
                break;
            simulator_->powerCycle();
            simulator_->connect(board_);
            QCOMPARE(describe(), u"v0");
        }
        QVERIFY(cut > application.size() / 4096);
    }

private:
    bool isOff() { return simulator_->look(u"state"_s) == u"off"_s; }

    /// Does `work` from the same flash again and again, each time with the cut one operation later, until it
    /// gets to its end. Gives what `describe` found after the next start, without repeats.
    QStringList cutEachOperation(const std::function<void()>& work,
                                 const std::function<QString()>& describe) {
        const QByteArray flash = simulator_->flash();
        QStringList seen;
        for (cuts_ = 0;; ++cuts_) {
            simulator_->powerCycle(flash);
            simulator_->connect(board_);
            simulator_->command(u"cut %1"_s.arg(cuts_ + 1));
            work();
            const bool wasCut = isOff();
            simulator_->powerCycle();
            simulator_->connect(board_);
            if (const QString found = describe(); seen.isEmpty() || seen.last() != found)
                seen.append(found);
            if (!wasCut)
                return seen;
        }
    }

    std::optional<SimulatedBoard> simulator_;
    handheld::Board board_;
    int cuts_ = 0;
};

QTEST_GUILESS_MAIN(PowerCutTest)
#include "power_cut_test.moc"
