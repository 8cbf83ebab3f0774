#include "app/cli/commands.h"
#include "core/pack/builtin.h"
#include "editor/pack/compiler.h"
#include "editor/pack/pack_writer.h"
#include "support/files.h"

namespace brick::app {

ExitStatus newCommand(Invocation& invocation) {
    invocation.addArgument(u"PACK"_qs,
                           QCoreApplication::translate("NewCommand", "The .brick file to write."));
    invocation.addForceFlag();
    invocation.parse();

    const QString path = invocation.writable(invocation.arguments().first());
    orFail(writeFile(path, editor::writePack(editor::decompile(openBuiltinPack()))));
    return ExitStatus::Done;
}

} // namespace brick::app
