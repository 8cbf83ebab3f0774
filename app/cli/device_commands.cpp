#include "app/cli/commands.h"
#include "app/cli/device.h"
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

/// Battery and free space, as far as the firmware tells them. They are added to `json` too.
QStringList describeState(handheld::Board& board, QJsonObject& json) {
    QStringList lines;
    const auto [status, readings] = Device::run(board.status());
    if (readings) {
        json[u"on"_s] = readings->isOn;
        const bool hasBattery = readings->batteryPercent != link::Readings::kNoBattery;
        json[u"battery"_s] = hasBattery ? QJsonValue(QJsonObject{{u"millivolts"_s, status.batteryMillivolts},
                                                                 {u"percent"_s, readings->batteryPercent}})
                                        : QJsonValue();
        if (!readings->isOn)
            lines += Device::tr("It is switched off.");
        if (hasBattery)
            lines += Device::tr("Battery: %1%, %2 mV")
                         .arg(int(readings->batteryPercent))
                         .arg(status.batteryMillivolts);
    }
    if (const auto& details = board.info().details) {
        const qint64 forPack = qint64(details->packCapacity) - details->packBytes;
        const qint64 forScores = std::max<qint64>(qint64(details->scoreCapacity) - details->scoreBytes, 0);
        json[u"free_pack_bytes"_s] = forPack;
        json[u"free_score_bytes"_s] = forScores;
        lines += Device::tr("Free: %1 KB for the pack, %2 KB for scores")
                     .arg(forPack / 1024)
                     .arg(forScores / 1024);
    }
    return lines;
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
    const QString commands =
        u"list, info, push, pull, backup, restore, scores, settings, press, screenshot, off, flash, wiring"_s;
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
        print({{u"drive"_s, drive.folder},
               {u"device"_s, drive.device},
               {u"chip"_s, drive.isOtherChip ? u"RP2350"_s : u"RP2040"_s}},
              (drive.isOtherChip ? u"%1: "_s + handheld::otherChipMessage()
                                 : Device::tr("%1: a Pico that waits for firmware"))
                  .arg(drive.folder.isEmpty() ? drive.device : drive.folder));
    if (ports.isEmpty() && drives.isEmpty())
        printError(Device::tr("No board was found."));
    return ExitStatus::Done;
}

ExitStatus deviceInfoCommand(Invocation& invocation) {
    invocation.addJsonFlag();
    Device device(invocation);
    handheld::Board& board = device.connected();
    const QString dropped = Device::run(handheld::describeDroppedScores(board));
    QJsonObject json = jsonOf(board);
    if (!dropped.isEmpty())
        json[u"dropped_scores"_s] = dropped;
    QStringList lines = QStringList(lineFor(board)) + describeState(board, json);
    if (const auto bundled = handheld::bundledFirmware(u"v1"_s);
        bundled && handheld::isBehind(board.info(), *bundled))
        lines += Device::tr("The firmware is behind this program's. “device flash” updates it.");
    invocation.has(u"json"_s) ? printJson(json) : printLine((lines << dropped).join(u'\n').trimmed());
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

} // namespace brick::app
