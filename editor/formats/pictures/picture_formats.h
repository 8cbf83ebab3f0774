#pragma once

// The readers and writers of pictures. Use them through the registry.

#include "editor/formats/common/exported.h"
#include "editor/formats/common/input_file.h"
#include "editor/formats/common/parsed_file.h"

namespace brick::editor::formats {

/// The first line of our own C arrays.
inline constexpr QLatin1String
    kCArrayHeading("/* In the order of the PCD8544's memory: byte x + width * (y / 8), bit y mod 8. */");

bool isPng(InputFile& input);
FileContent readPng(InputFile& input);

bool isJpeg(InputFile& input);
FileContent readJpeg(InputFile& input);

bool isBmp(InputFile& input);
FileContent readBmp(InputFile& input);

bool isGif(InputFile& input);
FileContent readGif(InputFile& input);

bool isNetpbm(InputFile& input);
bool isPbm(InputFile& input);
bool isPgm(InputFile& input);
FileContent readNetpbm(InputFile& input);

bool isXbm(InputFile& input);
bool isCArray(InputFile& input);
FileContent readCArrays(InputFile& input);

bool isAseprite(InputFile& input);
FileContent readAseprite(InputFile& input);

Exported writeSpritePng(const Asset<SpriteArt>& sprite, const ExportOptions& options);
Exported writeGif(const Asset<SpriteArt>& sprite, const ExportOptions& options);
Exported writeAseprite(const Asset<SpriteArt>& sprite, const ExportOptions& options);
Exported writePbm(const Asset<SpriteArt>& sprite, const ExportOptions& options);
Exported writePgm(const Asset<SpriteArt>& sprite, const ExportOptions& options);
Exported writeXbm(const Asset<SpriteArt>& sprite, const ExportOptions& options);
Exported writeCArray(const Asset<SpriteArt>& sprite, const ExportOptions& options);

/// All of them, or the one that the options name.
QList<Picture> chosenFrames(const SpriteArt& art, const ExportOptions& options);

/// `image` enlarged by `scale`, with text keys that let it come back as it went.
QByteArray encodePng(QImage image, int scale);

} // namespace brick::editor::formats
