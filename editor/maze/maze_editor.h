#pragma once

#include "editor/grid/grid_editor.h"
#include "editor/maze/generator_panel.h"
#include "editor/maze/tile_bar.h"

namespace brick::editor {

/// The grid, with the checks marked on it.
class MazeEditor : public GridEditor {
    Q_OBJECT

public:
    explicit MazeEditor(Document& document);

    void setGeneratorFilter(const QString& label, MazeFilter filter);

protected:
    void refresh() override;
    Result<> store(const Sheet& sheet, const QString& text, Step step) override;

private:
    void playFromCursor();
    /// Built when it is first needed.
    GeneratorPanel& generator();
    QWidget* makeOverlayPanel();

    TileBar* tiles_;
    GeneratorPanel* generator_ = nullptr;
    QString filterLabel_;
    MazeFilter filter_;
    QAction* showsRim_;
    QAction* showsLinks_;
};

} // namespace brick::editor
