#pragma once

// Icons for the menus that choose colours. The chosen entry's has a tick.

#include "core/engine/palette.h"
#include "emulator/preferences.h"

#include <QIcon>

namespace brick::app {

QIcon swatchOf(emulator::Cover cover);
/// A snake and its food. With two palettes, each has half.
QIcon swatchOf(const Palette& palette, const std::optional<Palette>& second = {});

} // namespace brick::app
