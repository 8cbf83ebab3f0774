#include "emulator/plugins.h"

#include "support/plugin.h"

namespace brick::emulator {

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
