#pragma once

// The readers and writers of palettes. Use them through the registry.

#include "editor/formats/common/exported.h"
#include "editor/formats/common/input_file.h"
#include "editor/formats/common/parsed_file.h"

namespace brick::editor::formats {

bool isGimpPalette(InputFile& input);
FileContent readGimpPalette(InputFile& input);

bool isJascPalette(InputFile& input);
FileContent readJascPalette(InputFile& input);

bool isPaintNetPalette(InputFile& input);
bool isHexPalette(InputFile& input);
FileContent readHexPalette(InputFile& input);

bool isAdobePalette(InputFile& input);
FileContent readAdobePalette(InputFile& input);

bool isRiffPalette(InputFile& input);
FileContent readRiffPalette(InputFile& input);

Exported writeGimpPalette(const Asset<Palette>& palette, const ExportOptions& options);
Exported writeHexPalette(const Asset<Palette>& palette, const ExportOptions& options);

} // namespace brick::editor::formats
