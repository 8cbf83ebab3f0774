// The device commands that set a board up: firmware, wiring and settings.

#include "app/cli/commands.h"
#include "app/cli/device.h"
#include "core/engine/platform.h"
#include "handheld/host/contents.h"
#include "handheld/host/flashing.h"
#include "support/bytes.h"
#include "support/literals.h"

#include <QJsonObject>

namespace brick::app {
namespace {

using handheld::Wiring;

[[noreturn]] void askWhichBoard() {
    QStringList lines(Device::tr("Say which board this is, so that no pin is driven by a guess:"));
    for (const QString& name : handheld::knownBoards())
        lines += u"  --board %1 %2"_s.arg(name.leftJustified(20), handheld::describePreset(name));
    lines += Device::tr("For other pins, add --wiring NAME=VALUE,... Nothing was written.");
    fail({lines.join(u'\n')});
}

/// `file` as it should go on the board: with the wiring that was named, or else with that which the board
/// has.
handheld::Firmware fittedToBoard(const handheld::Firmware& file, const std::optional<Wiring>& wiring,
                                 const QString& path) {
    if (!file.isOurs() || !wiring)
        return file;
    const QString meant = toQString(wiring->name());
    // Whoever takes the file of one revision to the other may be wrong about either.
    const bool isOtherRevision =
        (meant == u"v1" || meant == u"v0") && (file.board == u"v1" || file.board == u"v0");
    if (file.board != meant && (isOtherRevision || !file.wiring))
        fail({.cause = Device::tr("this firmware is for board %1, not %2, and their pins differ; if the "
                                  "board really is a %1, say --board %1")
                           .arg(file.board, meant),
              .file = path});
    const auto fitted = handheld::withWiring(file, *wiring);
    return orFail(fitted ? fitted : fitted.problem().inFile(path));
}

handheld::Firmware namedFirmware(const Invocation& invocation, const QString& path) {
    handheld::Firmware firmware = orFail(handheld::readFirmwareFile(path));
    if (!firmware.isOurs() && !invocation.has(u"other-firmware"_s))
        fail({.cause =
                  Device::tr("this is not Brickphone's firmware; --other-firmware flashes it all the same"),
              .file = path});
    if (!firmware.isOurs() && invocation.has(u"wiring"_s))
        wrongUsage(Device::tr("--wiring needs Brickphone's own firmware."));
    return firmware;
}

void printWiring(const Wiring& wiring, bool isJson) {
    const QString name = toQString(wiring.name());
    QJsonObject json{{u"board"_s, name}};
    QStringList lines(u"%1: %2"_s.arg(name, handheld::describePreset(name)));
    for (const auto& [setting, value] : handheld::settingsOf(wiring)) {
        json[setting] = value;
        const QString text = setting + u'=' + value;
        lines += value.startsWith(u"GP")
                     ? text.leftJustified(22) +
                           Device::tr("pin %1").arg(handheld::physicalPinOf(value.sliced(2).toInt()))
                     : text;
    }
    isJson ? printJson(json) : printLine(lines.join(u'\n'));
}

} // namespace

ExitStatus deviceFlashCommand(Invocation& invocation) {
    const QStringList boards = handheld::knownBoards();
    invocation.addArgument(u"[FILE.uf2]"_s, Device::tr("The firmware, if not the bundled one."));
    invocation.addOption(u"board"_s, Device::tr("BOARD"),
                         Device::tr("One of %1. A board that runs Brickphone keeps its wiring without this.")
                             .arg(boards.join(u", ")));
    invocation.addOption(u"wiring"_s, Device::tr("NAME=VALUE,..."),
                         Device::tr("How the wiring differs from that board's; see “device wiring”."));
    invocation.addOption(u"drive"_s, Device::tr("FOLDER"),
                         Device::tr("Where the RPI-RP2 drive is, or will be."));
    invocation.addFlag(u"other-firmware"_s, Device::tr("Allow a file that is not Brickphone's firmware."));
    Device device(invocation);
    std::optional<Wiring> wiring;
    if (invocation.has(u"board"_s))
        wiring = orFail(handheld::presetNamed(boards[invocation.choice(u"board"_s, boards)]));

    handheld::FlashPlan plan{.drive = invocation.text(u"drive"_s)};
    if (handheld::isOtherChipsDrive(plan.drive))
        fail({.cause = handheld::otherChipMessage(), .file = plan.drive});
    // A board that shows its drive has no port, so a port that is found by itself would be another board's.
    if (invocation.has(u"port"_s) || !handheld::isDrive(plan.drive))
        plan.port = device.port();
    const QStringList files = invocation.arguments();
    if (!files.isEmpty())
        plan.firmware = namedFirmware(invocation, files.first());
    // Whatever else is on the port is flashed through its drive.
    if (plan.port && !handheld::isDrive(plan.drive))
        if (const Result<> greeting = Device::run(device.board.tryConnectTo(*plan.port)); !greeting)
            printError(greeting.problem().toString());

    if (!wiring && device.board.isConnected())
        wiring = device.board.info().wiring;
    if (invocation.has(u"wiring"_s)) {
        const auto base = wiring ? wiring : plan.firmware.wiring;
        if (!base)
            askWhichBoard();
        wiring = orFail(handheld::withSettings(*base, {invocation.text(u"wiring"_s)}));
    }
    if (!files.isEmpty())
        plan.firmware = fittedToBoard(plan.firmware, wiring, files.first());
    else if (wiring)
        plan.firmware = orFail(handheld::bundledFirmware(*wiring));
    else
        askWhichBoard();

    printLine(handheld::describePlan(plan, device.board));
    std::fflush(stdout);
    printLine(device.change(handheld::flash(device.board, plan)));
    return ExitStatus::Done;
}

ExitStatus deviceWiringCommand(Invocation& invocation) {
    invocation.addArgument(
        u"[BOARD]"_s, Device::tr("Start from the wiring of %1.").arg(handheld::knownBoards().join(u", ")));
    invocation.addArgument(u"[NAME=VALUE...]"_s,
                           Device::tr("What to change, such as buzzer=GP22, motor=none or rotation=180."));
    invocation.addJsonFlag();
    Device device(invocation);
    QStringList settings = invocation.arguments();
    const bool isChange = !settings.isEmpty();
    std::optional<Wiring> wiring;
    if (isChange && !settings.first().contains(u'='))
        wiring = orFail(handheld::presetNamed(settings.takeFirst()));

    handheld::Board& board = device.connected();
    if (!wiring)
        wiring = board.info().wiring;
    if (!wiring)
        fail({Device::tr("The board's wiring is not known. Name one of: %1.")
                  .arg(handheld::knownBoards().join(u", "))});
    const Wiring wanted = orFail(handheld::withSettings(*wiring, settings));
    if (isChange)
        device.change(board.setWiring(wanted));
    printWiring(wanted, invocation.has(u"json"_s));
    return ExitStatus::Done;
}

ExitStatus deviceSettingsCommand(Invocation& invocation) {
    struct Setting {
        QString name;
        int highest;
        std::uint8_t link::Settings::*sent;
        std::uint8_t PhoneSettings::*stored;
    };
    const std::array settings{
        Setting{u"contrast"_s, kMaxContrast, &link::Settings::contrast, &PhoneSettings::contrast},
        Setting{u"brightness"_s, kMaxBrightness, &link::Settings::brightness, &PhoneSettings::brightness},
        Setting{u"volume"_s, kMaxVolume, &link::Settings::volume, &PhoneSettings::volume}};
    for (const Setting& setting : settings)
        invocation.addOption(setting.name, u"N"_s, Device::tr("Set it, from 0 to %1.").arg(setting.highest));
    invocation.addJsonFlag();
    Device device(invocation);
    link::Settings changes;
    for (const Setting& setting : settings)
        if (invocation.has(setting.name))
            changes.*setting.sent = std::uint8_t(invocation.number(setting.name, 0, setting.highest));

    handheld::Board& board = device.connected();
    if (changes != link::Settings())
        Device::run(board.changeSettings(changes));
    // From the records, which any firmware gives.
    const PhoneSettings stored =
        handheld::contentsOf({.records = Device::run(board.download(link::Region::Records, {}))}).settings;
    QJsonObject json;
    QStringList lines;
    for (const Setting& setting : settings) {
        json[setting.name] = stored.*setting.stored;
        lines += Device::tr("%1: %2 of %3")
                     .arg(setting.name)
                     .arg(int(stored.*setting.stored))
                     .arg(setting.highest);
    }
    invocation.has(u"json"_s) ? printJson(json) : printLine(lines.join(u'\n'));
    return ExitStatus::Done;
}

ExitStatus deviceOffCommand(Invocation& invocation) {
    Device device(invocation);
    Device::run(device.connected().switchOff());
    return ExitStatus::Done;
}

} // namespace brick::app
