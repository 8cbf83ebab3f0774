#pragma once

#include "editor/grid/grid_editor.h"
#include "editor/maze/generator_panel.h"
#include "editor/maze/tile_bar.h"

class QHBoxLayout;

namespace brick::editor {

/// The grid, with the checks marked on it, over a row of panels.
class MazeEditor : public GridEditor {
    Q_OBJECT

public:
    explicit MazeEditor(Document& document);

    /// Each panel has about 260 by 170 pixels.
    void addPanel(const QString& title, QWidget* panel);
    void setGeneratorFilter(const QString& label, MazeFilter filter);

protected:
    void refresh() override;
    Result<> store(const Sheet& sheet, const QString& text, Step step) override;

private:
    void playFromCursor();

    TileBar* tiles_;
    GeneratorPanel* generator_;
    QHBoxLayout* panels_;
};

} // namespace brick::editor
