#pragma once

// The readers and writers of tunes. Use them through the registry.

#include "editor/formats/common/exported.h"
#include "editor/formats/common/input_file.h"
#include "editor/formats/common/parsed_file.h"

namespace brick::editor::formats {

bool isRtttl(InputFile& input);
FileContent readRtttl(InputFile& input);

bool isComposer(InputFile& input);
FileContent readComposer(InputFile& input);

bool isMidi(InputFile& input);
FileContent readMidi(InputFile& input);

bool isFlipperMusic(InputFile& input);
FileContent readFlipperMusic(InputFile& input);

Exported writeRtttl(const Asset<Melody>& tune, const ExportOptions& options);
Exported writeMidi(const Asset<Melody>& tune, const ExportOptions& options);
Exported writeWav(const Asset<Melody>& tune, const ExportOptions& options);

} // namespace brick::editor::formats
