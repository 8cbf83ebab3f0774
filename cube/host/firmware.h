#pragma once

#include "cube/logic/settings.h"
#include "support/result.h"

#include <QByteArray>

namespace brick::cube {

inline constexpr int kFlashSize = 0x8000;
inline constexpr int kBootLoaderAddress = 0x7800;
inline constexpr char kErased = '\xff';

/// The flash that an Intel HEX text fills, from address 0 to its last byte. Gaps are erased.
Result<QByteArray> readIntelHex(const QByteArray& text);
Result<QByteArray> readIntelHexFile(const QString& path);

Result<QByteArray> bundledFirmware();
/// From the greeting that `text` holds, be it a line of the log or the firmware itself; empty if it has none.
QString versionIn(const QByteArray& text);
Result<QByteArray> withSettings(QByteArray firmware, const Settings& settings);

} // namespace brick::cube
