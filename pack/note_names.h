#pragma once

#include "core/engine/tune.h"

#include <QString>

#include <optional>

namespace brick {

/// Such as "C#5", where A4 is 440 Hz, or "rest".
QString pitchName(Pitch pitch);

/// In any letter case, with a sharp or a flat. None outside MIDI's range.
std::optional<Pitch> pitchNamed(QStringView name);

} // namespace brick
