#pragma once

#include <QString>

namespace brick {

/// Where the firmware file of that name is; empty if this build has none.
QString bundledFirmwarePath(const QString& name);

} // namespace brick
