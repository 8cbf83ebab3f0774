#pragma once

#include "support/system.h"

#include <QDir>

namespace brick {

/// For showing to the user: on Linux the home folder is written `~`.
inline QString shortPath(const QString& path) {
    const QString home = QDir::homePath();
    return QDir::toNativeSeparators(!kIsWindows && path.startsWith(home + u'/') ? u'~' + path.mid(home.size())
                                                                                : path);
}

} // namespace brick
