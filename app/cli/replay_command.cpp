#include "app/cli/commands.h"
#include "app/cli/game_options.h"
#include "replay/gif_export.h"
#include "replay/replay_file.h"
#include "support/bytes.h"
#include "support/files.h"

#include <QJsonObject>

namespace brick::app {
namespace {

struct ReplayCommand {
    Q_DECLARE_TR_FUNCTIONS(ReplayCommand)
};

replay::GifOptions chosenGifOptions(const Invocation& invocation, const replay::Replay& game,
                                    const PackView& pack) {
    QStringList palettes;
    for (int index = 0; index < pack.count(AssetKind::Palette); ++index)
        palettes += toQString(pack.nameOf(AssetKind::Palette, index));
    const int first = int(invocation.number(u"from"_qs, 0, game.steps()));
    return {.first = first,
            .last = invocation.has(u"to"_qs) ? int(invocation.number(u"to"_qs, first, game.steps()))
                                             : game.steps(),
            .scale = int(invocation.number(u"scale"_qs, 1, replay::GifOptions::kLargestScale)),
            .palette =
                pack.palette(invocation.has(u"palette"_qs) ? invocation.choice(u"palette"_qs, palettes) : 0)};
}

} // namespace

ExitStatus replayCommand(Invocation& invocation) {
    invocation.addArgument(u"FILE"_qs, ReplayCommand::tr("A replay."));
    invocation.addOption(u"gif"_qs, ReplayCommand::tr("FILE"), ReplayCommand::tr("Write an animated GIF."));
    invocation.addOption(u"from"_qs, u"N"_qs, ReplayCommand::tr("The GIF's first step."), u"0"_qs);
    invocation.addOption(u"to"_qs, u"N"_qs, ReplayCommand::tr("The GIF's last step."));
    invocation.addOption(u"scale"_qs, u"N"_qs, ReplayCommand::tr("Pixels to a dot. The default is 4."),
                         u"4"_qs);
    invocation.addOption(u"palette"_qs, ReplayCommand::tr("NAME"),
                         ReplayCommand::tr("A palette of the pack."));
    addPackOption(invocation);
    invocation.addForceFlag();
    invocation.parse();

    const replay::Replay game = orFail(replay::readReplayFile(invocation.arguments().first()));
    const CompiledPack pack = chosenPack(invocation);
    const replay::GifOptions options = chosenGifOptions(invocation, game, pack.view());
    const QString warning = replay::packWarning(game, pack.view());
    if (!warning.isEmpty())
        printError(warning);
    if (invocation.has(u"gif"_qs)) {
        const QString path = invocation.writable(invocation.text(u"gif"_qs));
        orFail(writeFile(path, orFail(replay::toGif(game, pack.view(), options))));
    }
    printJson({{u"pack"_qs, game.origin.pack},
               {u"same_pack"_qs, warning.isEmpty()},
               {u"mode"_qs, game.origin.mode},
               {u"maze"_qs, game.origin.maze},
               {u"level"_qs, game.start().setup().level},
               {u"seed"_qs, qint64(game.start().setup().seed)},
               {u"steps"_qs, game.steps()},
               {u"score"_qs, game.end().score()}});
    return ExitStatus::Done;
}

} // namespace brick::app
