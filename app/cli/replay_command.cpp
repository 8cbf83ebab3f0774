#include "app/cli/commands.h"
#include "app/cli/game_options.h"
#include "emulator/replay/gif_export.h"
#include "emulator/replay/replay_file.h"
#include "support/bytes.h"
#include "support/files.h"
#include "support/literals.h"

#include <QJsonObject>

namespace brick::app {
namespace {

struct ReplayCommand {
    Q_DECLARE_TR_FUNCTIONS(ReplayCommand)
};

replay::GifOptions chosenGifOptions(const Invocation& invocation, const replay::Replay& game,
                                    const PackView& pack) {
    const QStringList palettes = assetNames(pack, AssetKind::Palette);
    const int first = int(invocation.number(u"from"_s, 0, game.steps));
    return {.first = first,
            .last = invocation.has(u"to"_s) ? int(invocation.number(u"to"_s, first, game.steps)) : game.steps,
            .scale = int(invocation.number(u"scale"_s, 1, replay::GifOptions::kLargestScale)),
            .palette =
                pack.palette(invocation.has(u"palette"_s) ? invocation.choice(u"palette"_s, palettes)
                                                          : pack.start(AssetKind::Palette).value_or(0))};
}

} // namespace

ExitStatus replayCommand(Invocation& invocation) {
    invocation.addArgument(u"FILE"_s, ReplayCommand::tr("A replay."));
    invocation.addOption(u"gif"_s, ReplayCommand::tr("FILE"), ReplayCommand::tr("Write an animated GIF."));
    invocation.addOption(u"from"_s, u"N"_s, ReplayCommand::tr("The GIF's first step."), u"0"_s);
    invocation.addOption(u"to"_s, u"N"_s, ReplayCommand::tr("The GIF's last step."));
    invocation.addOption(u"scale"_s, u"N"_s, ReplayCommand::tr("Pixels to a dot. The default is 4."), u"4"_s);
    invocation.addOption(u"palette"_s, ReplayCommand::tr("NAME"),
                         ReplayCommand::tr("A palette of the pack."));
    addPackOption(invocation);
    invocation.addForceFlag();
    invocation.parse();

    if (invocation.has(u"gif"_s))
        invocation.output(invocation.text(u"gif"_s));
    const replay::Replay read = orFail(replay::readReplayFile(invocation.arguments().first()));
    const CompiledPack pack = chosenPack(invocation);
    const replay::Replay game = orFail(replay::fittedTo(pack.view(), read));
    const replay::GifOptions options = chosenGifOptions(invocation, game, pack.view());
    const QString warning = replay::packWarning(game, pack.view());
    if (!warning.isEmpty())
        printError(warning);
    if (invocation.has(u"gif"_s))
        orFail(writeFile(invocation.text(u"gif"_s), orFail(replay::toGif(game, pack.view(), options))));
    printJson({{u"pack"_s, toQString(game.pack)},
               {u"same_pack"_s, warning.isEmpty()},
               {u"mode"_s, toQString(game.mode)},
               {u"maze"_s, toQString(game.maze)},
               {u"level"_s, game.level},
               {u"seed"_s, qint64(game.seed)},
               {u"steps"_s, game.steps},
               {u"score"_s, game.score}});
    return ExitStatus::Done;
}

} // namespace brick::app
