#pragma once

#include "support/result.h"

namespace brick {

/// Where a linked file really is. It must be in or below the pack's folder, so that a stranger's pack cannot
/// take in the user's other files. `file` is absolute, or from that folder.
Result<QString> pathInPackFolder(const QString& packPath, const QString& file);

} // namespace brick
