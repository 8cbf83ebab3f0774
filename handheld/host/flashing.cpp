#include "handheld/host/flashing.h"

#include "core/link/usb_identity.h"
#include "handheld/host/backup.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QFileInfo>

namespace brick::handheld {
namespace {

using namespace std::chrono_literals;

struct Flashing {
    Q_DECLARE_TR_FUNCTIONS(Flashing)
};

constexpr auto kLookInterval = 50ms;
constexpr auto kTimeToLeave = 3s;
constexpr auto kTimeToShowDrive = 10s;
/// The loader may have four blocks to erase, and udev takes its time too.
constexpr auto kTimeToReturn = 30s;

/// The board's port again, or else one of ours that was not there `before`: other firmware may have had
/// another serial number.
std::optional<Port> returnedPort(const std::optional<Port>& old, const QList<Port>& before) {
    const QList<Port> ports = findPorts();
    // A Pico with other firmware was known by its name alone, and that may have gone to another device.
    if (auto same = old ? old->foundAmong(ports) : std::nullopt; same && same->kind != Port::Kind::OtherPico)
        return same;
    for (const Port& port : ports)
        if (port.kind == Port::Kind::Ours && !before.contains(port))
            return port;
    return std::nullopt;
}

Task<> awaitReturn(Board& board, FlashPlan plan, QList<Port> before) {
    emit board.progressed(Flashing::tr("Waiting for the board to restart"));
    Problem problem{Flashing::tr("The firmware was sent, but the board has not come back. Replug it.")};
    for (const QDeadlineTimer deadline(kTimeToReturn); !board.isConnected();) {
        if (deadline.hasExpired())
            throw Failure{problem};
        co_await pause(kLookInterval);
        try {
            if (const auto port = returnedPort(plan.port, before))
                co_await board.connectTo(*port);
        } catch (const Failure& failure) {
            problem = failure.problem;
        }
    }
    if (board.info().firmwareChecksum != extentOf(plan.firmware.application).checksum)
        throw Failure{{Flashing::tr("The board has come back with its old firmware. Try again.")}};
}

Task<> updateOverSerial(Board& board, QByteArray application) {
    co_await board.upload(link::Region::Firmware, application, Flashing::tr("Sending the firmware"));
    // The reply may be lost as the board goes; whether it has restarted is seen when it comes back.
    board.link().post(link::Reboot());
    for (const QDeadlineTimer deadline(kTimeToLeave); board.link().isOpen() && !deadline.hasExpired();)
        co_await pause(kLookInterval);
    board.link().close();
}

Task<> resetToDrive(Board& board, QString path) {
    emit board.progressed(Flashing::tr("Restarting the board as a drive"));
    orFail(board.link().open(path, link::kResetBaudRate));
    co_await pause(300ms);
    // Some firmware acts on the speed, and some only when closing drops DTR.
    board.link().close();
}

/// The one drive that is not among `others`; empty while there is none.
Task<QString> lookForDrive(FlashPlan plan, QStringList others) {
    if (!plan.drive.isEmpty())
        co_return isDrive(plan.drive) ? plan.drive : QString();
    QStringList drives = co_await mountedDrives();
    drives.removeIf([&](const QString& drive) { return others.contains(drive); });
    if (drives.size() > 1)
        throw Failure{{Flashing::tr("Several boards are waiting for firmware. Choose the folder of one.")}};
    co_return drives.value(0);
}

Task<QString> awaitDrive(FlashPlan plan, QStringList others, std::chrono::milliseconds patience) {
    Problem problem{.cause =
                        Flashing::tr("No RPI-RP2 drive was found. Hold the Pico's BOOTSEL button while you "
                                     "plug it in, and if it is not mounted, mount it and choose its folder."),
                    .file = plan.drive};
    bool mayMount = plan.drive.isEmpty() && others.isEmpty();
    for (const QDeadlineTimer deadline(patience); !deadline.hasExpired();) {
        const QString drive = co_await lookForDrive(plan, others);
        if (!drive.isEmpty())
            co_return drive;
        try {
            if (QFileInfo::exists(plan.driveDevice) && std::exchange(mayMount, false))
                co_return co_await mountDrive(plan.driveDevice);
        } catch (const Failure& failure) {
            // The desktop may have been quicker to mount it.
            problem = failure.problem;
        }
        co_await pause(kLookInterval);
    }
    throw Failure{problem};
}

Task<> installThroughDrive(Board& board, FlashPlan plan) {
    const bool needsReset = plan.port && QFileInfo::exists(plan.port->path) && !isDrive(plan.drive);
    // A drive that is there before the reset is another board's.
    QStringList others;
    if (needsReset) {
        others = co_await mountedDrives();
        co_await resetToDrive(board, plan.port->path);
    }
    emit board.progressed(Flashing::tr("Looking for the board's drive"));
    const QString drive = co_await awaitDrive(plan, others, needsReset ? kTimeToShowDrive : 1s);
    Task<> copying = copyToDrive(drive, plan.firmware.uf2, [&](int done) {
        emit board.progressed(Flashing::tr("Copying the firmware"), done, int(plan.firmware.uf2.size()));
    });
    co_await copying;
}

} // namespace

bool goesOverSerial(const Board& board, const Firmware& firmware) {
    return board.isConnected() && firmware.isOurs();
}

QString consequencesOf(const FlashPlan& plan, const Board& board) {
    const Firmware& firmware = plan.firmware;
    const QString name =
        firmware.isOurs() ? Flashing::tr("Brickphone %1 for board %2").arg(firmware.version, firmware.board)
                          : Flashing::tr("firmware that is not Brickphone's");
    if (!board.isConnected())
        return plan.port ? Flashing::tr("Whatever firmware the board on %1 has will be replaced by %2.")
                               .arg(plan.port->path, name)
                         : Flashing::tr("Whatever firmware the board has will be replaced by %1.").arg(name);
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
    QStringList report;
    const QList<Port> before = findPorts();
    if (board.isConnected())
        plan.port = board.port();
    if (goesOverSerial(board, plan.firmware)) {
        co_await updateOverSerial(board, plan.firmware.application);
    } else {
        if (board.isConnected())
            report.append(co_await backUpAside(board));
        co_await installThroughDrive(board, plan);
    }
    if (plan.firmware.isOurs()) {
        co_await awaitReturn(board, plan, before);
        report.prepend(Flashing::tr("The board runs Brickphone %1 for board %2.")
                           .arg(board.info().firmware, board.info().board));
    } else {
        report.prepend(Flashing::tr("The firmware was copied to the board."));
    }
    co_return report.join(u' ');
}

} // namespace brick::handheld
