#pragma once

#include "support/literals.h"
#include "support/result.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibrary>

/// Marks the function through which a `brickphone_plugin` is entered.
#define BRICKPHONE_PLUGIN_ENTRY extern "C" Q_DECL_EXPORT

namespace brick {

/// Loads the plug-in for good and gives its function `symbol`. A Problem names the file that is missing: the
/// plug-in, or a library that it needs.
inline Result<QFunctionPointer> resolveInPlugin(const QString& plugin, const char* symbol) {
    const auto pathFrom = [&](const QString& prefix) {
        return QDir::cleanPath(QCoreApplication::applicationDirPath() + prefix + u"/lib/brickphone/lib"_s +
                               plugin + u".so"_s);
    };
    // Tests are one folder deeper than the program.
    for (const QString& prefix : {u"/.."_s, u"/../.."_s}) {
        QLibrary library(pathFrom(prefix));
        if (const QFunctionPointer function = library.resolve(symbol))
            return function;
        if (QFile::exists(pathFrom(prefix)))
            return Problem{library.errorString()};
    }
    return Problem{QCoreApplication::translate("Plugin", "%1 is missing.").arg(pathFrom(u"/.."_s))};
}

} // namespace brick
