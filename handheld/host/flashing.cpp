#include "handheld/host/flashing.h"

#include "core/link/usb_identity.h"
#include "handheld/host/backup.h"
#include "support/clock.h"
#include "support/files.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QVersionNumber>

namespace brick::handheld {
namespace {

using namespace std::chrono_literals;

struct Flashing {
    Q_DECLARE_TR_FUNCTIONS(Flashing)
};

constexpr auto kPollInterval = 50ms;
constexpr auto kTimeToLeave = 3s;
constexpr auto kTimeToShowDrive = 10s;
constexpr auto kTimeToMount = 4s;
/// The loader may have four blocks to erase, and udev takes its time too.
constexpr auto kTimeToReturn = 30s;

/// The board's port, once it is back with our firmware.
std::optional<Port> returnedPort(const std::optional<Port>& old, const QString& socket,
                                 const QList<Port>& before) {
    if (old && socket.isEmpty())
        return old->foundAmong(findPorts());
    for (const Port& port : findPorts())
        if (port.kind == Port::Kind::Ours &&
            (socket.isEmpty() ? !before.contains(port) : port.socket == socket))
            return port;
    return std::nullopt;
}

Task<> awaitReturn(Board& board, FlashPlan plan, QString socket, QList<Port> before) {
    emit board.progressed(Flashing::tr("Waiting for the board to restart"));
    Problem problem{Flashing::tr("The firmware was sent, but the board has not come back. Replug it.")};
    for (const QDeadlineTimer deadline(kTimeToReturn); !board.isConnected();) {
        if (deadline.hasExpired())
            fail(problem);
        co_await pause(kPollInterval);
        try {
            if (const auto port = returnedPort(plan.port, socket, before))
                co_await board.connectTo(*port);
        } catch (const Failure& failure) {
            problem = failure.problem;
        }
    }
    if (board.info().firmwareChecksum != extentOf(plan.firmware.application).checksum) {
        board.setStateNote(Flashing::tr("The board runs its old firmware, with its pack and scores."));
        fail({Flashing::tr("The new firmware was not installed. Try again.")});
    }
}

Task<> updateOverSerial(Board& board, QByteArray application) {
    const StateNotes notes{
        Flashing::tr(
            "The board keeps its pack and scores, and will start with either the old firmware or the new."),
        Flashing::tr(
            "The board keeps its pack and scores, and installs the new firmware when it next starts.")};
    co_await board.upload(link::Region::Firmware, application, Flashing::tr("Sending the firmware"), notes);
    // The reply may be lost as the board goes; whether it has restarted is seen when it comes back.
    board.link().post(link::Reboot());
    for (const QDeadlineTimer deadline(kTimeToLeave); board.link().isOpen() && !deadline.hasExpired();)
        co_await pause(kPollInterval);
    board.link().close();
}

Task<> resetToDrive(Board& board, QString path) {
    emit board.progressed(Flashing::tr("Restarting the board as a drive"));
    orFail(board.link().open(path, link::kResetBaudRate));
    co_await pause(300ms);
    // Some firmware acts on the speed, and some only when closing drops DTR.
    board.link().close();
}

/// The drive that the plan means; none while that is not there.
Result<std::optional<Drive>> chooseDrive(const FlashPlan& plan) {
    QList<Drive> drives = findDrives();
    const QString socket = plan.port ? plan.port->socket : QString();
    if (!plan.drive.isEmpty()) {
        if (isOtherChipsDrive(plan.drive))
            return Problem{.cause = otherChipMessage(), .file = plan.drive};
        if (!isDrive(plan.drive))
            return std::optional<Drive>();
        drives.removeIf([&](const Drive& drive) {
            return drive.folder.isEmpty() || !isSameFile(drive.folder, plan.drive);
        });
        return std::optional(drives.value(0, Drive{.folder = plan.drive}));
    }
    if (!socket.isEmpty())
        drives.removeIf([&](const Drive& drive) { return drive.socket != socket; });
    if (drives.removeIf([](const Drive& drive) { return drive.isOtherChip; }) > 0 && drives.isEmpty())
        return Problem{otherChipMessage()};
    if (drives.size() > 1)
        return Problem{
            Flashing::tr("Several Picos are waiting for firmware. Unplug the others, or choose the "
                         "folder of one.")};
    return drives.isEmpty() ? std::nullopt : std::optional(drives.first());
}

/// Gives the drive once it is mounted.
Task<Drive> awaitDrive(FlashPlan plan, std::chrono::milliseconds timeout) {
    Problem problem{.cause =
                        Flashing::tr("No RPI-RP2 drive was found. Hold the Pico's BOOTSEL button while you "
                                     "plug it in, and if it is not mounted, mount it and choose its folder."),
                    .file = plan.drive};
    const auto mountTimeout = std::max<std::chrono::milliseconds>(timeout, kTimeToMount);
    for (const auto start = timeSinceBoot();; co_await pause(kPollInterval)) {
        std::optional<Drive> drive = orFail(chooseDrive(plan));
        const bool isLastTry = timeSinceBoot() - start >= (drive ? mountTimeout : timeout);
        if (drive && drive->folder.isEmpty()) {
            // This may fail at first: UDisks2 learns of a drive later than we do.
            if (const Result<> mounted = co_await mountDrive(drive->device); !mounted)
                problem = mounted.problem();
            drive = orFail(chooseDrive(plan));
        }
        if (drive && isDrive(drive->folder))
            co_return *drive;
        if (!isLastTry)
            continue;
        if (!drive && plan.drive.isEmpty() && !findDrives().isEmpty())
            problem = {
                Flashing::tr("The Pico that waits for firmware is not in this board's USB socket. To flash "
                             "that Pico, leave the port empty or choose its folder.")};
        fail(problem);
    }
}

/// Gives the socket of the drive that it wrote to, if that is known. `copy` says where the safety copy is.
Task<QString> installThroughDrive(Board& board, FlashPlan plan, QString copy) {
    board.setStateNote(Board::unchangedNote() + copy);
    // By now the port's name may be another device's.
    const auto findPort = [&] { return plan.port ? plan.port->foundAmong(findPorts()) : std::nullopt; };
    // A Pico shows its port or its drive, never both, but the port takes a moment to go.
    for (const QDeadlineTimer deadline(kTimeToLeave); findPort() && isDrive(plan.drive);
         co_await pause(kPollInterval))
        if (deadline.hasExpired())
            fail({.cause = Flashing::tr(
                               "this drive belongs to another Pico than the one on %1. Give only the port "
                               "or only the drive.")
                               .arg(plan.port.value_or(Port()).path),
                  .file = plan.drive});

    const std::optional<Port> port = findPort();
    if (port) {
        if (port->socket.isEmpty() && plan.drive.isEmpty())
            fail({.cause =
                      Flashing::tr("this is not a USB port, so its drive cannot be told from another Pico's. "
                                   "Choose the folder where the drive will appear."),
                  .file = port->path});
        plan.port = port;
        co_await resetToDrive(board, port->path);
        board.setStateNote(Flashing::tr("The board's firmware is unchanged. Replug the board to start it.") +
                           copy);
    }
    emit board.progressed(Flashing::tr("Looking for the board's drive"));
    const Drive drive = co_await awaitDrive(plan, port ? kTimeToShowDrive : 1s);
    if (port && !port->socket.isEmpty() && !drive.socket.isEmpty() && drive.socket != port->socket)
        fail({.cause = Flashing::tr("this drive belongs to another Pico"), .file = drive.folder});

    board.setStateNote(
        Flashing::tr("The board may hold only part of the firmware. If it does not start, hold "
                     "BOOTSEL while you plug it in, and flash again.") +
        copy);
    Task<> copying = copyToDrive(drive.folder, plan.firmware.uf2, [&](int done) {
        emit board.progressed(Flashing::tr("Copying the firmware"), done, int(plan.firmware.uf2.size()));
    });
    co_await copying;
    board.setStateNote(Flashing::tr("The firmware was copied to the board.") + copy);
    co_return drive.socket;
}

} // namespace

Result<Firmware> firmwareUpdateFor(const BoardInfo& board) {
    if (!board.wiring)
        return Problem{Flashing::tr("The wiring of the board “%1” is not known. Say which board it is.")
                           .arg(board.board)};
    return bundledFirmware(*board.wiring);
}

bool isBehind(const BoardInfo& board, const Firmware& firmware) {
    const bool isSame = board.details ? board.details->programChecksum == firmware.programChecksum
                                      : board.firmwareChecksum == extentOf(firmware.application).checksum;
    return !isSame &&
           QVersionNumber::fromString(board.firmware) <= QVersionNumber::fromString(firmware.version);
}

bool goesOverSerial(const Board& board, const Firmware& firmware) {
    return board.isConnected() && firmware.isOurs();
}

QString describePlan(const FlashPlan& plan, const Board& board) {
    const Firmware& firmware = plan.firmware;
    const QString name =
        firmware.isOurs() ? Flashing::tr("Brickphone %1 for board %2").arg(firmware.version, firmware.board)
                          : Flashing::tr("firmware that is not Brickphone's");
    if (!board.isConnected())
        return plan.port
                   ? Flashing::tr("Whatever firmware the board on %1 has will be replaced by %2.")
                         .arg(plan.port->path, name)
                   : Flashing::tr(
                         "Whatever firmware the Pico with the RPI-RP2 drive has will be replaced by %1.")
                         .arg(name);
    const QString text =
        firmware.isOurs()
            ? Flashing::tr("Brickphone %1 for board %2 will be replaced by %3. Pack and scores stay.")
            : Flashing::tr("Brickphone %1 for board %2 will be replaced by %3, loader and all. "
                           "Pack and scores are backed up first.");
    QString change = text.arg(board.info().firmware, board.info().board, name);
    if (!firmware.isOurs() || firmware.board == board.info().board)
        return change;
    return Flashing::tr(
               "Warning: this firmware is for another board. The pins of %1 and %2 differ, the power latch "
               "among them, so the wrong firmware can switch the board off. Go on only if it really is a %1.")
               .arg(firmware.board, board.info().board) +
           u'\n' + change;
}

Task<QString> flash(Board& board, FlashPlan plan) {
    const QList<Port> before = findPorts();
    if (board.isConnected())
        plan.port = board.port();
    QString socket = plan.port ? plan.port->socket : QString();
    QString copy;
    if (goesOverSerial(board, plan.firmware)) {
        co_await updateOverSerial(board, plan.firmware.application);
    } else {
        if (board.isConnected()) {
            const Backup backup = co_await backUp(board);
            copy = u' ' + saveBackupCopy(board, backup);
        }
        if (const QString written = co_await installThroughDrive(board, plan, copy); !written.isEmpty())
            socket = written;
    }
    if (!plan.firmware.isOurs())
        co_return board.stateNote();
    co_await awaitReturn(board, plan, socket, before);
    // A wiring that was set on the board outlives an update over the serial port.
    if (plan.firmware.wiring && board.info().details && board.info().wiring != plan.firmware.wiring)
        co_await board.setWiring(*plan.firmware.wiring);
    co_return Flashing::tr("The board runs Brickphone %1 for board %2.")
            .arg(board.info().firmware, board.info().board) +
        copy;
}

} // namespace brick::handheld
