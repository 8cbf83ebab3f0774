#pragma once

// Microsoft's UF2 format, as the RP2040's boot ROM takes it.

#include "support/result.h"

#include <QByteArray>
#include <QMap>

namespace brick::handheld {

/// Pages of flash, by their offset.
using FlashPages = QMap<quint32, QByteArray>;

/// Refuses what is not whole, or not for an RP2040's flash.
Result<FlashPages> readUf2(const QByteArray& file);
QByteArray writeUf2(const FlashPages& pages);

} // namespace brick::handheld
