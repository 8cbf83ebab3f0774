#pragma once

// Where the program's own files are, and the user's.

#include <QString>

namespace brick {

/// A file that comes with the program, or empty if this build has none. `installed` is its path from the
/// installation's top, and `built` from the build tree's.
QString bundledPath(const QString& installed, const QString& built);
QString bundledFirmwarePath(const QString& name);
/// A program or script of a simulator, by its path in the build tree.
QString simulatorPath(const QString& name);

/// Brickphone's folders for scores and the like, and for the window's settings. They may not exist yet.
QString dataFolder();
QString configFolder();

} // namespace brick
