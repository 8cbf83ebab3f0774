#include "app/cli/commands.h"
#include "core/pack/builtin.h"
#include "editor/pack/compiler.h"
#include "editor/pack/pack_writer.h"
#include "support/files.h"

#include <QFileInfo>

namespace brick::app {

ExitStatus newCommand(Invocation& invocation) {
    invocation.addArgument(u"PACK"_qs,
                           QCoreApplication::translate("NewCommand", "The .brick file to write."));
    invocation.addFlag(u"force"_qs,
                       QCoreApplication::translate("NewCommand", "Replace the file if it exists."));
    invocation.parse();

    const QString path = invocation.arguments().first();
    if (QFileInfo(path).size() > 0 && !invocation.has(u"force"_qs))
        fail({.cause = QCoreApplication::translate("NewCommand", "the file exists; --force replaces it"),
              .file = path});
    orFail(writeFile(path, editor::writePack(editor::decompile(openBuiltinPack()))));
    return ExitStatus::Done;
}

} // namespace brick::app
