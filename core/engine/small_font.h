#pragma once

#include "core/engine/font.h"

namespace brick {

/// ASCII in capitals five dots high, about twenty to a line. It is no part of a pack, so every game has it.
Font smallFont();

} // namespace brick
