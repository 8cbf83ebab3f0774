#pragma once

// Each format's writer. Use them through the registry.

#include "editor/formats/registry.h"

namespace brick::editor::formats {

Exported writeSpritePng(const Asset<SpriteArt>& sprite, const ExportOptions& options);
Exported writePbm(const Asset<SpriteArt>& sprite, const ExportOptions& options);
Exported writePgm(const Asset<SpriteArt>& sprite, const ExportOptions& options);
Exported writeXbm(const Asset<SpriteArt>& sprite, const ExportOptions& options);
Exported writeCArray(const Asset<SpriteArt>& sprite, const ExportOptions& options);

Exported writeGimpPalette(const Asset<Palette>& palette, const ExportOptions& options);
Exported writeHexPalette(const Asset<Palette>& palette, const ExportOptions& options);

Exported writeRtttl(const Asset<Melody>& tune, const ExportOptions& options);
Exported writeMidi(const Asset<Melody>& tune, const ExportOptions& options);
Exported writeWav(const Asset<Melody>& tune, const ExportOptions& options);

Exported writeMazeText(const Asset<Maze>& maze, const ExportOptions& options);
Exported writeTmx(const Asset<Maze>& maze, const ExportOptions& options);
Exported writeMazePng(const Asset<Maze>& maze, const ExportOptions& options);

/// `image` enlarged by `scale`, with text keys that let it come back as it went.
QByteArray encodePng(QImage image, int scale);

} // namespace brick::editor::formats
