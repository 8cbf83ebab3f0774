#include "editor/maze/maze_editor.h"

#include "editor/maze/maze_edits.h"
#include "editor/maze/maze_overlay.h"

#include <QBoxLayout>
#include <QGroupBox>
#include <QToolBar>

namespace brick::editor {

MazeEditor::MazeEditor(Document& document)
    : GridEditor(document, Drawing::Subject::Maze), generator_(new GeneratorPanel(document)),
      panels_(new QHBoxLayout) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(toolBar());
    layout->addWidget(&grid(), 1);
    layout->addLayout(panels_);
    addPanel(tr("Generator"), generator_);

    grid().setMargin(1);
    grid().addOverlay([&document](QPainter& painter) {
        paintMazeOverlay(painter, document.chosenMaze(), document.chosenRules(), document.chosenPalette());
    });
}

void MazeEditor::addPanel(const QString& title, QWidget* panel) {
    auto* box = new QGroupBox(title);
    (new QVBoxLayout(box))->addWidget(panel);
    panels_->addWidget(box, 1);
}

void MazeEditor::setGeneratorFilter(const QString& label, MazeFilter filter) {
    generator_->setFilter(label, std::move(filter));
}

void MazeEditor::refresh() {
    drawing().setSheet(sheetOf(document().chosenMaze()));
    grid().setColours(document().chosenPalette());
}

Result<> MazeEditor::store(const Sheet& sheet, const QString& text, Step step) {
    return editMaze(document(), mazeOf(sheet), text, step);
}

} // namespace brick::editor
