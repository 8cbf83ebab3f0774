// Which port and which drive are used, among Picos in a mock of /sys, /dev and /proc.

#include "device/job.h"
#include "device/usb_devices.h"
#include "handheld/host/flashing.h"
#include "handheld/host/session.h"
#include "support/files.h"
#include "support/literals.h"
#include "tests/handheld/fake_port.h"
#include "tests/handheld/fake_usb.h"

#include <QDir>
#include <QSignalSpy>

using namespace brick;
using namespace brick::handheld;
using namespace brick::test;

namespace {

constexpr const char* kUdisks =
    "#!/bin/sh\n"
    "root=$BRICKPHONE_DEVICE_ROOT\n"
    "printf '%s %s vfat rw 0 0\\n' \"$4\" \"$root/media/my\\\\040${4##*/}\" >> \"$root/proc/self/mounts\"\n";

bool mount(const QString& partition) {
    return bool(*runToEnd(mountDrive(inRoot(u"dev/"_s + partition))));
}

} // namespace

class FlashingTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        if (!isSandboxed())
            qFatal("This test clears the device root, which must be the sandbox's.");
        QDir(deviceRoot()).removeRecursively();
        put(u"bin/udisksctl"_s, kUdisks);
        put(u"proc/self/mounts"_s, "proc /proc proc rw 0 0\n");
        QFile::setPermissions(inRoot(u"bin/udisksctl"_s), QFile::ReadOwner | QFile::ExeOwner);
        qputenv("PATH", QFile::encodeName(inRoot(u"bin"_s)));
        ptys_.clear();
    }

    void writesOnlyTheDriveInTheBoardsSocket_data() {
        QTest::addColumn<bool>("isOtherMounted");
        QTest::addColumn<bool>("isOtherLate");
        QTest::newRow("the other is not mounted") << false << false;
        QTest::newRow("the other is mounted") << true << false;
        QTest::newRow("the other is plugged in during the reset") << true << true;
    }
    void writesOnlyTheDriveInTheBoardsSocket() {
        QFETCH(bool, isOtherMounted);
        QFETCH(bool, isOtherLate);
        const auto addOther = [&] {
            addDrive(u"1-1"_s, u"sda1"_s);
            if (isOtherMounted)
                put(u"proc/self/mounts"_s, inRoot(u"dev/sda1 "_s).toUtf8() +
                                               mountPoint(u"sda1"_s).toUtf8().replace(' ', "\\040") +
                                               " vfat rw 0 0\n");
        };
        if (!isOtherLate)
            addOther();
        const Port port = addPort(u"1-2"_s, u"ttyACM0"_s, "Pico", "E660");
        handheld::Board board;
        connect(&board, &handheld::Board::progressed, [&](const QString& stage) {
            if (!stage.startsWith(u"Looking"))
                return;
            if (isOtherLate)
                addOther();
            QTimer::singleShot(0, [] { addDrive(u"1-2"_s, u"sdb1"_s); });
        });
        QVERIFY(runToEnd(flash(board, {kFirmware, port})));
        QVERIFY(isWritten(u"sdb1"_s) && !isWritten(u"sda1"_s));
        QCOMPARE(mountPointOf(inRoot(u"dev/sda1"_s)).isEmpty(), !isOtherMounted);
    }

    void doesNotTakeAnotherPicoForABoardThatHasGone() {
        const Port port = addPort(u"1-2"_s, u"ttyACM0"_s, "Brickphone", "E660");
        unplug(u"1-2"_s);
        addDrive(u"1-1"_s, u"sda1"_s);
        // Its name now belongs to a third one, which must not be reset.
        addPort(u"1-3"_s, u"ttyACM0"_s, "Pico", "E661");
        handheld::Board board;
        const QSignalSpy stages(&board, &handheld::Board::progressed);
        QVERIFY(refuses(board, {kFirmware, port}, u"not in this board's USB socket"));
        QCOMPARE(stages.size(), 1);
    }

    void refusesToGuess() {
        handheld::Board board;
        addDrive(u"1-1"_s, u"sda1"_s);
        const FakePort pty({});
        QVERIFY(refuses(board, {kFirmware, portAt(pty.port())}, u"not a USB port"));
        QVERIFY(mount(u"sda1"_s));
        const Port port = addPort(u"1-3"_s, u"ttyACM0"_s, "Pico", "E660");
        QVERIFY(refuses(board, {kFirmware, port, mountPoint(u"sda1"_s)}, u"belongs to another Pico"));
        addDrive(u"1-2"_s, u"sdb1"_s);
        QVERIFY(refuses(board, {kFirmware}, u"Several Picos"));

        QVERIFY(runToEnd(flash(board, {kFirmware, {}, mountPoint(u"sda1"_s)})));
        QVERIFY(isWritten(u"sda1"_s) && !isWritten(u"sdb1"_s));
    }

    void mountsTheOnlyDriveOrSaysWhyNot() {
        handheld::Board board;
        addDrive(u"1-1"_s, u"sda1"_s);
        qputenv("PATH", QFile::encodeName(inRoot(u"media"_s)));
        QVERIFY(refuses(board, {kFirmware}, u"Mount it yourself"));
        qputenv("PATH", QFile::encodeName(inRoot(u"bin"_s)));
        QVERIFY(runToEnd(flash(board, {kFirmware})));
        QVERIFY(isWritten(u"sda1"_s));
    }

    void triesAgainUntilUdisksKnowsTheDrive() {
        put(u"bin/udisksctl"_s, QByteArray(kUdisks).replace(
                                    "printf", "echo >> \"$root/tries\"\n"
                                              "{ read -r _ && read -r _ && read -r _; } < \"$root/tries\" || "
                                              "{ echo 'Error looking up object' >&2; exit 1; }\nprintf"));
        handheld::Board board;
        const Port port = addPort(u"1-2"_s, u"ttyACM0"_s, "Pico", "E660");
        connect(&board, &handheld::Board::progressed, [&](const QString& stage) {
            if (stage.startsWith(u"Looking"))
                addDrive(u"1-2"_s, u"sdb1"_s);
        });
        QVERIFY(runToEnd(flash(board, {kFirmware, port})));
        QVERIFY(isWritten(u"sdb1"_s));
        QCOMPARE(QFileInfo(inRoot(u"tries"_s)).size(), 3);
    }

    void namesAPico2() {
        handheld::Board board;
        addDrive(u"1-1"_s, u"sda1"_s);
        put(folderOfSocket(u"1-1"_s) + u"/idProduct"_s, "000f\n");
        put(u"media/my sda1/INFO_UF2.TXT"_s, "Board-ID: RP2350\n");
        QVERIFY(refuses(board, {kFirmware}, u"Pico 2"));
        QVERIFY(refuses(board, {kFirmware, {}, mountPoint(u"sda1"_s)}, u"Pico 2"));
    }

    void knowsBoardsByTheirUsbIdentity() {
        const Port other = addPort(u"1-1"_s, u"ttyACM0"_s, "Pico", "0");
        const Port ours = addPort(u"1-2"_s, u"ttyACM1"_s, "Brickphone", "E660");
        QCOMPARE(other.kind, Port::Kind::OtherPico);
        QCOMPARE(ours.kind, Port::Kind::Ours);
        QCOMPARE(findPorts(), (QList{ours, other}));

        unplug(u"1-1"_s);
        addPort(u"1-2"_s, u"ttyACM1"_s, "Brickphone", "E661");
        addPort(u"1-3"_s, u"ttyACM0"_s, "Pico", "0");
        QVERIFY(!ours.foundAmong(findPorts()) && !other.foundAmong(findPorts()));
        const Port moved = addPort(u"1-4"_s, u"ttyACM2"_s, "Brickphone", "E660");
        QCOMPARE(ours.foundAmong(findPorts()), moved);
    }

    void anyExceptionEndsAJob() {
        Session session;
        session.run({u"It failed"_s, []() -> Task<QString> { throw std::runtime_error("surprise"); }, false});
        QTRY_VERIFY(!session.isBusy());
        QVERIFY(session.failure() && session.failure()->text.contains(u"surprise"));
    }

private:
    Port addPort(const QString& socket, const QString& name, const QByteArray& product,
                 const QByteArray& serial) {
        plugIn(socket, "000a", product, serial);
        const QString folder = folderOfSocket(socket) + u"/1.0/tty/"_s + name;
        put(folder + u"/device"_s, {});
        for (const QString& old : {u"sys/class/tty/"_s, u"dev/"_s})
            QFile::remove(inRoot(old + name));
        linkTo(inRoot(folder), u"sys/class/tty/"_s + name);
        linkTo(ptys_.emplace_back([](const link::Packet&) { return QByteArray(); }).port(), u"dev/"_s + name);
        return portAt(inRoot(u"dev/"_s + name));
    }

    static bool refuses(handheld::Board& board, const FlashPlan& plan, QStringView cause) {
        const auto result = runToEnd(flash(board, plan));
        return !result && result.problem().cause.contains(cause) && !isWritten(u"sda1"_s) &&
               !isWritten(u"sdb1"_s);
    }

    inline static const Firmware kFirmware{"other firmware"};
    std::list<FakePort> ptys_;
};

QTEST_GUILESS_MAIN(FlashingTest)
#include "flashing_test.moc"
