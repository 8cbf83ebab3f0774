#pragma once

#include "editor/pack/pack.h"

#include <QByteArray>

namespace brick::editor {

/// The one canonical text of a pack: reading it and writing it again changes no byte.
QByteArray writePack(const Pack& pack);

} // namespace brick::editor
