#include "app/cli/commands.h"
#include "device/job.h"
#include "handheld/host/backup.h"
#include "handheld/host/dropped_scores.h"
#include "handheld/host/flashing.h"
#include "handheld/host/pack_transfer.h"
#include "pack/pack_reader.h"
#include "support/canvas_image.h"
#include "support/files.h"
#include "support/literals.h"

#include <QFileInfo>
#include <QJsonObject>

namespace brick::app {
namespace {

using handheld::Port;

/// The board that a command works on.
class Device {
    Q_DECLARE_TR_FUNCTIONS(Device)

public:
    /// Adds --port, and parses the arguments.
    explicit Device(Invocation& invocation) : invocation_(invocation) {
        invocation.addOption(u"port"_s, tr("PATH"),
                             tr("The board's serial port, if it is not found by itself."));
        invocation.parse();
        QObject::connect(&board, &handheld::Board::progressed, printProgress);
    }

    template <class Value>
    static auto run(Task<Value> task) {
        auto result = runToEnd(std::move(task));
        printProgress({}, 0, 0);
        return orFail(std::move(result));
    }

    /// As run(), for a task that writes to the board. A failure also says what the board now holds.
    QString change(Task<QString> task) {
        board.setStateNote(handheld::Board::unchangedNote());
        try {
            return run(std::move(task));
        } catch (const Failure& failure) {
            fail({failure.problem.toString() + u'\n' + board.stateNote()});
        }
    }

    /// The port that was named, or else that of the one board that says it is ours.
    std::optional<Port> port() const {
        if (invocation_.has(u"port"_s))
            return handheld::portAt(invocation_.required(u"port"_s));
        QList<Port> ports = handheld::findPorts();
        ports.removeIf([](const Port& port) { return port.kind != Port::Kind::Ours; });
        if (ports.size() > 1)
            fail({tr("Several boards are plugged in. Name one with --port; “device list” shows them.")});
        return ports.isEmpty() ? std::nullopt : std::optional(ports.first());
    }

    auto& connected() {
        const auto chosen = port();
        if (!chosen)
            fail({tr("No board was found. Plug it in, with a cable that carries data, or name its port with "
                     "--port.")});
        run(board.connectTo(*chosen));
        return board;
    }

    handheld::Board board;

private:
    Invocation& invocation_;
};

QJsonObject jsonOf(const handheld::Board& board) {
    constexpr std::array kPackStates{"built-in", "stored", "damaged"};
    const handheld::BoardInfo& info = board.info();
    return {{u"port"_s, board.port().path},
            {u"firmware"_s, info.firmware},
            {u"firmware_checksum"_s, u"%1"_s.arg(info.firmwareChecksum, 8, 16, QChar(u'0'))},
            {u"board"_s, info.board},
            {u"pack"_s, info.pack},
            {u"pack_state"_s, kPackStates[std::min<std::size_t>(std::size_t(info.packState), 2)]}};
}

QString lineFor(const handheld::Board& board) {
    const handheld::BoardInfo& info = board.info();
    return Device::tr("%1: Brickphone %2, board %3, pack “%4”")
        .arg(board.port().path, info.firmware, info.board, info.pack);
}

/// A file that would be lost is copied to the backups folder first.
void writeKeepingOldFile(const QString& path, const QByteArray& bytes) {
    const QFileInfo file(path);
    if (const QByteArray old = holdsData(path) ? orFail(readFile(path, kLargestPackFile)) : bytes;
        old != bytes)
        printError(Device::tr("The file that was there is kept in %1.")
                       .arg(orFail(handheld::saveSafetyCopy(file.completeBaseName(), file.suffix(), old))));
    orFail(writeFile(path, bytes));
}

} // namespace

ExitStatus deviceCommand(Invocation& invocation) {
    const QString commands = u"list, info, push, pull, backup, restore, press, screenshot, flash"_s;
    invocation.addArgument(u"COMMAND..."_s, commands);
    invocation.addOption(u"port"_s, Device::tr("PATH"),
                         Device::tr("Every command takes it, after its own name."));
    invocation.parse();
    wrongUsage(Device::tr("The device commands are: %1.").arg(commands));
}

ExitStatus deviceListCommand(Invocation& invocation) {
    invocation.addFlag(u"json"_s, Device::tr("Print a line of JSON for each board."));
    Device device(invocation);
    const bool isNamed = invocation.has(u"port"_s);
    const QList<Port> ports = isNamed ? QList{*device.port()} : handheld::findPorts();
    const auto print = [&](const QJsonObject& json, const QString& line) {
        invocation.has(u"json"_s) ? printJson(json) : printLine(line);
    };
    for (const Port& port : ports) {
        const Result<> greeting =
            isNamed || port.kind == Port::Kind::Ours
                ? runToEnd(device.board.connectTo(port))
                : Problem{.cause = Device::tr("a Pico with other firmware"), .file = port.path};
        if (greeting)
            print(jsonOf(device.board), lineFor(device.board));
        else if (isNamed)
            fail(greeting.problem());
        else
            print({{u"port"_s, port.path}, {u"problem"_s, greeting.problem().cause}},
                  greeting.problem().toString());
    }
    const auto drives = isNamed ? QList<handheld::Drive>() : handheld::findDrives();
    for (const handheld::Drive& drive : drives)
        print({{u"drive"_s, drive.folder}, {u"device"_s, drive.device}},
              Device::tr("%1: a Pico that waits for firmware")
                  .arg(drive.folder.isEmpty() ? drive.device : drive.folder));
    if (ports.isEmpty() && drives.isEmpty())
        printError(Device::tr("No board was found."));
    return ExitStatus::Done;
}

ExitStatus deviceInfoCommand(Invocation& invocation) {
    invocation.addFlag(u"json"_s, Device::tr("Print JSON."));
    Device device(invocation);
    handheld::Board& board = device.connected();
    const QString dropped = Device::run(handheld::describeDroppedScores(board));
    QJsonObject json = jsonOf(board);
    if (!dropped.isEmpty())
        json[u"dropped_scores"_s] = dropped;
    invocation.has(u"json"_s) ? printJson(json) : printLine((lineFor(board) + u'\n' + dropped).trimmed());
    if (board.info().packState == link::PackState::Damaged)
        printError(Device::tr("The pack on the board is damaged, so it plays the built-in one."));
    return ExitStatus::Done;
}

ExitStatus devicePushCommand(Invocation& invocation) {
    invocation.addArgument(u"PACK"_s, Device::tr("The .brick file to send."));
    Device device(invocation);
    const handheld::PreparedPack pack = orFail(handheld::preparePackFile(invocation.arguments().first()));
    printLine(device.change(handheld::sendPack(device.connected(), pack)));
    return ExitStatus::Done;
}

ExitStatus devicePullCommand(Invocation& invocation) {
    invocation.addArgument(u"PACK"_s, Device::tr("The .brick file to write."));
    Device device(invocation);
    const QString path = invocation.output(invocation.arguments().first(), true);
    writeKeepingOldFile(path, Device::run(handheld::fetchPack(device.connected())));
    return ExitStatus::Done;
}

ExitStatus deviceBackupCommand(Invocation& invocation) {
    invocation.addArgument(u"FILE"_s, Device::tr("The .brickbackup file to write."));
    Device device(invocation);
    const QString path = invocation.output(invocation.arguments().first(), true);
    const handheld::Backup backup = Device::run(handheld::backUp(device.connected()));
    writeKeepingOldFile(path, handheld::writeBackup(backup));
    if (const QString warning = handheld::warningAbout(backup); !warning.isEmpty())
        printError(warning);
    return ExitStatus::Done;
}

ExitStatus deviceRestoreCommand(Invocation& invocation) {
    invocation.addArgument(u"FILE"_s, Device::tr("The .brickbackup file to restore."));
    Device device(invocation);
    printLine(device.change(handheld::restoreFromFile(device.connected(), invocation.arguments().first())));
    return ExitStatus::Done;
}

ExitStatus devicePressCommand(Invocation& invocation) {
    const QString names = u"0-9 * # navi c up down"_s;
    invocation.addArgument(u"KEY..."_s, names);
    Device device(invocation);
    QList<Key> keys;
    for (const QString& name : invocation.arguments()) {
        const auto key = keyNamed(name.toLower().toStdString());
        if (!key)
            wrongUsage(Device::tr("“%1” is not a key. The keys are: %2").arg(name, names));
        keys.append(*key);
    }
    handheld::Board& board = device.connected();
    for (const Key key : keys)
        Device::run(board.tap(key));
    return ExitStatus::Done;
}

ExitStatus deviceScreenshotCommand(Invocation& invocation) {
    invocation.addArgument(u"FILE.png"_s, Device::tr("The picture to write."));
    invocation.addForceFlag();
    Device device(invocation);
    const QString path = invocation.arguments().first();
    invocation.output(path, isFrameFile(path));
    const Canvas frame = Device::run(device.connected().screenshot());
    orFail(writeFrameFile(path, frame));
    return ExitStatus::Done;
}

ExitStatus deviceFlashCommand(Invocation& invocation) {
    const QStringList boards = handheld::knownBoards();
    invocation.addArgument(u"[FILE.uf2]"_s, Device::tr("The firmware, if not the bundled one."));
    invocation.addOption(
        u"board"_s, boards.join(u'|'),
        Device::tr("Which bundled firmware; by default the kind that the board runs, or v1."));
    invocation.addOption(u"drive"_s, Device::tr("FOLDER"),
                         Device::tr("Where the RPI-RP2 drive is, or will be."));
    invocation.addFlag(u"other-firmware"_s, Device::tr("Allow a file that is not Brickphone's firmware."));
    Device device(invocation);
    const int chosenBoard = invocation.has(u"board"_s) ? invocation.choice(u"board"_s, boards) : -1;

    handheld::FlashPlan plan{.drive = invocation.text(u"drive"_s)};
    // A board that shows its drive has no port, so a port that is found by itself would be another board's.
    if (invocation.has(u"port"_s) || !handheld::isDrive(plan.drive))
        plan.port = device.port();
    const QStringList files = invocation.arguments();
    if (!files.isEmpty()) {
        plan.firmware = orFail(handheld::readFirmwareFile(files.first()));
        if (!plan.firmware.isOurs() && !invocation.has(u"other-firmware"_s))
            fail({.cause = Device::tr(
                      "this is not Brickphone's firmware; --other-firmware flashes it all the same"),
                  .file = files.first()});
    }
    // Whatever else is on the port is flashed through its drive.
    if (plan.port && !handheld::isDrive(plan.drive))
        if (const Result<> greeting = Device::run(device.board.tryConnectTo(*plan.port)); !greeting)
            printError(greeting.problem().toString());
    if (files.isEmpty()) {
        const QString usual = device.board.isConnected() ? device.board.info().board : boards.first();
        plan.firmware = orFail(handheld::bundledFirmware(boards.value(chosenBoard, usual)));
    }
    const QString meant =
        boards.value(chosenBoard, device.board.isConnected() ? device.board.info().board : QString());
    if (plan.firmware.isOurs() && !meant.isEmpty() && plan.firmware.board != meant)
        fail({.cause = Device::tr("this firmware is for board %1, not %2, and their pins differ; if the "
                                  "board really is a %1, say --board %1")
                           .arg(plan.firmware.board, meant),
              .file = files.value(0)});
    printLine(handheld::describePlan(plan, device.board));
    std::fflush(stdout);
    printLine(device.change(handheld::flash(device.board, plan)));
    return ExitStatus::Done;
}

} // namespace brick::app
