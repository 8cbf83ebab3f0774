#include "app/cli/commands.h"
#include "app/cli/game_options.h"
#include "cube/host/firmware.h"
#include "cube/host/flashing.h"
#include "cube/host/pack_settings.h"
#include "cube/host/tally.h"
#include "device/job.h"
#include "support/literals.h"

#include <QJsonObject>

namespace brick::app {
namespace {

struct CubeCommands {
    Q_DECLARE_TR_FUNCTIONS(CubeCommands)
};

void addCubeOptions(Invocation& invocation) {
    addPackOption(invocation);
    invocation.addOption(u"cube"_s, CubeCommands::tr("NAME"),
                         CubeCommands::tr("Which of the pack's cubes. The default is the first."));
}

cube::Settings chosenCube(const Invocation& invocation) {
    const CompiledPack pack = chosenPack(invocation);
    if (!invocation.has(u"cube"_s))
        return cube::settingsOf(pack.view());
    const QStringList names = assetNames(pack.view(), AssetKind::Cube);
    if (names.isEmpty())
        fail({CubeCommands::tr("The pack has no cubes.")});
    return cube::settingsOf(pack.view(), invocation.choice(u"cube"_s, names));
}

QString chosenCubePort(const Invocation& invocation) {
    if (invocation.has(u"port"_s))
        return invocation.required(u"port"_s);
    const QStringList ports = cube::likelyPorts();
    if (ports.isEmpty())
        fail({CubeCommands::tr("No cube was found. Plug it in, with a cable that carries data, and name its "
                               "port with --port.")});
    fail({CubeCommands::tr(
              "Name the cube's port with --port, since other devices look the same on USB. It may be: %1")
              .arg(ports.join(u", "))});
}

} // namespace

ExitStatus cubeCommand(Invocation& invocation) {
    const QString commands = u"run, flash"_s;
    invocation.addArgument(u"COMMAND..."_s, commands);
    invocation.parse();
    wrongUsage(CubeCommands::tr("The cube commands are: %1.").arg(commands));
}

ExitStatus cubeRunCommand(Invocation& invocation) {
    addCubeOptions(invocation);
    invocation.addOption(u"games"_s, u"N"_s, CubeCommands::tr("How many games to play. The default is 1000."),
                         u"1000"_s);
    invocation.addOption(u"seed"_s, u"N"_s,
                         CubeCommands::tr("The same seed plays the same games. The default is 1."), u"1"_s);
    invocation.addJsonFlag();
    invocation.parse();

    const qint64 games = invocation.number(u"games"_s, 1, 1'000'000);
    const auto seed = chosenSeed(invocation);
    cube::Tally tally(chosenCube(invocation), seed);
    while (tally.games() < games)
        tally.playGame();
    if (invocation.has(u"json"_s)) {
        printJson({{u"games"_s, tally.games()},
                   {u"won"_s, tally.won()},
                   {u"mean_length"_s, tally.meanLength()},
                   {u"mean_seconds"_s, tally.meanSeconds()}});
    } else {
        printLine(CubeCommands::tr("Games won: %1 of %2").arg(tally.won()).arg(tally.games()));
        printLine(CubeCommands::tr("Mean length: %1").arg(tally.meanLength(), 0, 'f', 1));
        printLine(CubeCommands::tr("Mean seconds: %1").arg(qRound(tally.meanSeconds())));
    }
    return ExitStatus::Done;
}

ExitStatus cubeFlashCommand(Invocation& invocation) {
    addCubeOptions(invocation);
    invocation.addOption(u"port"_s, CubeCommands::tr("PATH"),
                         CubeCommands::tr("The cube's serial port, such as /dev/ttyUSB0."));
    invocation.parse();

    QByteArray firmware = orFail(cube::bundledFirmware());
    if (invocation.has(u"pack"_s) || invocation.has(u"cube"_s))
        firmware = orFail(cube::withSettings(firmware, chosenCube(invocation)));
    cube::Flasher flasher;
    QObject::connect(&flasher, &cube::Flasher::progressed, printProgress);
    const Result<> result = runToEnd(flasher.flash(chosenCubePort(invocation), firmware));
    printProgress({}, 0, 0);
    if (!result)
        fail({result.problem().toString() + u'\n' + flasher.stateNote()});
    printLine(CubeCommands::tr("The firmware is written and verified: %L1 bytes.").arg(firmware.size()));
    return ExitStatus::Done;
}

} // namespace brick::app
