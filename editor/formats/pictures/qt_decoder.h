#pragma once

#include "editor/formats/common/parsed_file.h"

namespace brick::editor::formats {

/// Holds the picture to the limits before any of it is decoded. `format` is Qt's name for it.
Drawing decodeWithQt(QByteArray bytes, const char* format);

} // namespace brick::editor::formats
