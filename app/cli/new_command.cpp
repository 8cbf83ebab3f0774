#include "app/cli/commands.h"
#include "core/pack/builtin.h"
#include "pack/compiler.h"
#include "pack/pack_writer.h"
#include "support/files.h"
#include "support/literals.h"

namespace brick::app {

ExitStatus newCommand(Invocation& invocation) {
    invocation.addArgument(u"PACK"_s, QCoreApplication::translate("NewCommand", "The .brick file to write."));
    invocation.addForceFlag();
    invocation.parse();

    const QString path = invocation.output(invocation.arguments().first());
    orFail(writeFile(path, writePack(decompile(openBuiltinPack()))));
    return ExitStatus::Done;
}

} // namespace brick::app
