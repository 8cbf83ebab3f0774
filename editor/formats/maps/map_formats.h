#pragma once

// The readers and writers of maps and mazes. Use them through the registry.

#include "editor/formats/common/exported.h"
#include "editor/formats/common/input_file.h"
#include "editor/formats/common/parsed_file.h"

#include <QJsonObject>

namespace brick::editor::formats {

bool isTmx(InputFile& input);
FileContent readTmx(InputFile& input);
Tileset readTsx(InputFile& input);

bool isTmj(InputFile& input);
FileContent readTmj(InputFile& input);
Tileset readTsj(InputFile& input);
QJsonObject parseJsonFile(InputFile& input);

bool isLdtk(InputFile& input);
FileContent readLdtk(InputFile& input);
/// An LDtk project may keep each level in a file of its own. This gives such a project with its levels, or
/// such a level with its project's tilesets. Other bytes come back as they are. `admit` gives a neighbour's
/// path back if it may be read.
QByteArray withLdtkNeighbours(const QByteArray& bytes, const QString& path,
                              const std::function<QString(const QString&)>& admit);

bool isTextGrid(InputFile& input);
FileContent readTextGrid(InputFile& input);

bool isTable(InputFile& input);
FileContent readTable(InputFile& input);

Exported writeMazeText(const Asset<Maze>& maze, const ExportOptions& options);
Exported writeTmx(const Asset<Maze>& maze, const ExportOptions& options);
Exported writeMazePng(const Asset<Maze>& maze, const ExportOptions& options);

} // namespace brick::editor::formats
