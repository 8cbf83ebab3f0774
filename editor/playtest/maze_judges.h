#pragma once

namespace brick::editor {

class Document;
class MazeEditor;

/// Gives the maze editor the verdict, the playtest, their overlays, and the generator's filter.
void addJudges(MazeEditor& editor, Document& document);

} // namespace brick::editor
