#pragma once

#include "pack/pack.h"

#include <QByteArray>

namespace brick {

/// The one canonical text of a pack: reading it and writing it again changes no byte.
QByteArray writePack(const Pack& pack);

} // namespace brick
