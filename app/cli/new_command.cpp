#include "app/cli/commands.h"
#include "editor/document/game_templates.h"
#include "pack/compile_pack.h"
#include "pack/pack_writer.h"
#include "support/files.h"
#include "support/literals.h"

namespace brick::app {

ExitStatus newCommand(Invocation& invocation) {
    invocation.addArgument(u"PACK"_s, QCoreApplication::translate("NewCommand", "The .brick file to write."));
    QStringList games;
    for (const auto& game : editor::gameTemplates())
        games += game.key;
    invocation.addOption(
        u"game"_s, games.join(u'|'),
        QCoreApplication::translate("NewCommand", "Start a game in Lua from this template."));
    invocation.addForceFlag();
    invocation.parse();

    const QString path = invocation.output(invocation.arguments().first());
    const Pack pack = invocation.has(u"game"_s) ? editor::newGame(games[invocation.choice(u"game"_s, games)])
                                                : builtinPack();
    orFail(writeFile(path, writePack(pack)));
    return ExitStatus::Done;
}

} // namespace brick::app
