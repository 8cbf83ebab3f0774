#include "emulator/plugins.h"

#include "support/folders.h"
#include "support/literals.h"
#include "support/result.h"
#include "support/system.h"

#include <QLibrary>

namespace brick::emulator {
namespace {

/// Loads the plug-in for good. A Problem names the file that is missing: the plug-in, or a library that it
/// needs.
Result<QFunctionPointer> resolveInPlugin(const QString& plugin, const char* symbol) {
    const QString name = u"lib/brickphone/lib"_s + plugin + (kIsWindows ? u".dll"_s : u".so"_s);
    const QString path = bundledPath(name, name);
    if (path.isEmpty())
        return Problem{Plugins::tr("%1 is missing.").arg(name)};
    QLibrary library(path);
    if (const QFunctionPointer function = library.resolve(symbol))
        return function;
    return Problem{library.errorString()};
}

} // namespace

Plugins& Plugins::instance() {
    // It is never deleted, since the sound thread may outlive main().
    static auto* const plugins = new Plugins;
    return *plugins;
}

QFunctionPointer Plugins::resolve(const QString& plugin, const char* symbol, const QString& consequence) {
    const Result<QFunctionPointer> resolved = resolveInPlugin(plugin, symbol);
    if (resolved)
        return *resolved;
    QMutexLocker lock(&mutex_);
    if (!reported_.contains(plugin)) {
        reported_.insert(plugin);
        lock.unlock();
        emit notice(consequence + u' ' + resolved.problem().toString());
    }
    return nullptr;
}

} // namespace brick::emulator
