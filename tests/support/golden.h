#pragma once

#include "core/engine/canvas.h"

#include <QString>

namespace brick::test {

/// 48 lines of `#` and `.`.
QByteArray toText(const Canvas& frame);

/// Whether `frame` is the one in tests/golden/NAME.txt. If not, it is printed.
/// With BRICKPHONE_UPDATE_GOLDEN set, the file is written first.
bool matchesGolden(const Canvas& frame, const QString& name);

} // namespace brick::test
