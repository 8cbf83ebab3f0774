#pragma once

#include <QCoreApplication>
#include <QLibrary>

/// Marks the function through which a `brickphone_plugin` is entered.
#define BRICKPHONE_PLUGIN_ENTRY extern "C" Q_DECL_EXPORT

namespace brick {

/// Loads the plug-in for good and gives its function `symbol`; null if it, or a library under it, is missing.
template <class Function>
Function* pluginFunction(const char* plugin, const char* symbol) {
    // Tests stand one folder deeper than the program.
    for (const char* folder : {"/../lib/brickphone/lib", "/../../lib/brickphone/lib"}) {
        QLibrary library(QCoreApplication::applicationDirPath() + QLatin1String(folder) +
                         QLatin1String(plugin));
        if (const QFunctionPointer function = library.resolve(symbol))
            return reinterpret_cast<Function*>(function);
    }
    return nullptr;
}

} // namespace brick
