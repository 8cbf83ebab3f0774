#include "editor/maze/maze_editor.h"

#include "editor/maze/chosen_game.h"
#include "editor/maze/maze_art.h"
#include "editor/maze/maze_edits.h"
#include "editor/maze/maze_overlay.h"
#include "editor/widgets/actions.h"

#include <QBoxLayout>
#include <QGroupBox>
#include <QToolBar>

namespace brick::editor {

MazeEditor::MazeEditor(Document& document)
    : GridEditor(document, Drawing::Subject::Maze), tiles_(new TileBar),
      generator_(new GeneratorPanel(document)), panels_(new QHBoxLayout) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(toolBar());
    layout->addWidget(tiles_);
    layout->addWidget(&grid(), 1);
    layout->addLayout(panels_);
    addPanel(tr("Generator"), generator_);

    connect(tiles_, &TileBar::inkChosen, this, &MazeEditor::chooseInk);
    connect(&drawing(), &Drawing::penChanged, tiles_, [this] { tiles_->showInk(drawing().pen().ink); });
    Menus all = menus();
    all.tools.prepend(
        makeAction(this,
                   {"play-from-here", tr("Play from this &cell"), Qt::Key_P,
                    tr("Play a trial that starts in the cell under the mouse or the cursor."), false},
                   [this] { playFromCursor(); }));
    setMenus(all);

    grid().setMargin(1);
    grid().addOverlay([&document](QPainter& painter) {
        paintMazeOverlay(painter, document.chosenMaze(), chosenSetup(document).rules,
                         document.chosenPalette());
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
    const PackView& pack = document().compiled().view();
    grid().setArt(
        imageOf(document().chosenMaze(), chosenSetup(document()).rules, pack, document().chosenPalette()));
    tiles_->setArt(pack, document().chosenPalette());
}

void MazeEditor::playFromCursor() {
    const Point at = grid().cursorCell();
    const snake::Setup setup = chosenSetup(document());
    if (const auto maze = kBoardBounds.contains(at)
                              ? startingFrom(Cell::at(at.x, at.y), setup.maze, setup.rules)
                              : std::nullopt)
        emit trialRequested(*maze);
    else
        showHint(this, tr("Point at an empty cell to play from it."));
}

Result<> MazeEditor::store(const Sheet& sheet, const QString& text, Step step) {
    return editMaze(document(), mazeOf(sheet), text, step);
}

} // namespace brick::editor
