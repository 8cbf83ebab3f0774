#pragma once

// Each format's reader, and the test that tells it by content. Use them through the registry.

#include "editor/formats/foreign.h"
#include "editor/formats/source.h"

namespace brick::editor::formats {

bool isPng(Source& source);
Content readPng(Source& source);

bool isJpeg(Source& source);
Content readJpeg(Source& source);

bool isBmp(Source& source);
Content readBmp(Source& source);

bool isGif(Source& source);
Content readGif(Source& source);

bool isNetpbm(Source& source);
bool isPbm(Source& source);
bool isPgm(Source& source);
Content readNetpbm(Source& source);

bool isXbm(Source& source);
Content readXbm(Source& source);

bool isAseprite(Source& source);
Content readAseprite(Source& source);

bool isGimpPalette(Source& source);
Content readGimpPalette(Source& source);

bool isJascPalette(Source& source);
Content readJascPalette(Source& source);

bool isPaintNetPalette(Source& source);
bool isHexPalette(Source& source);
Content readHexPalette(Source& source);

bool isRtttl(Source& source);
Content readRtttl(Source& source);

bool isComposer(Source& source);
Content readComposer(Source& source);

bool isMidi(Source& source);
Content readMidi(Source& source);

bool isTmx(Source& source);
Content readTmx(Source& source);

bool isTmj(Source& source);
Content readTmj(Source& source);

bool isTextGrid(Source& source);
Content readTextGrid(Source& source);

} // namespace brick::editor::formats
