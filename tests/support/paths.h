#pragma once

#include <QString>

namespace brick::test {

/// A path within the source tree.
QString sourcePath(const QString& relative);
/// A path within the build tree.
QString buildPath(const QString& relative);

} // namespace brick::test
