#include "editor/maze/maze_editor.h"

#include "editor/maze/chosen_game.h"
#include "editor/maze/maze_art.h"
#include "editor/maze/maze_edits.h"
#include "editor/maze/maze_overlay.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/fold.h"
#include "support/literals.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace brick::editor {

MazeEditor::MazeEditor(Document& document)
    : GridEditor(document, Drawing::Subject::Maze), tiles_(new TileBar) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(toolBar());
    layout->addWidget(tiles_);
    layout->addWidget(&grid(), 1);

    showsRim_ = makeToggle(this,
                           {"maze-rim",
                            tr("Cells beyond the edges"),
                            {},
                            tr("Show what lies on the other side of a wrapping edge."),
                            false},
                           [this](bool isOn) {
                               grid().setMargin(int(isOn));
                               grid().update();
                           });
    showsLinks_ = makeToggle(this,
                             {"maze-links",
                              tr("Portal links and patrols"),
                              {},
                              tr("Join each pair of portals, and show how far each patroller walks."),
                              false},
                             [this](bool /*isOn*/) { grid().update(); });
    remember(*showsRim_);
    remember(*showsLinks_);
    addPanel(new Fold(u"maze-overlays"_s, tr("Overlays"), Fold::State::Folded,
                      [this] { return makeOverlayPanel(); }));
    addPanel(
        new Fold(u"maze-generator"_s, tr("Generator"), Fold::State::Folded, [this] { return &generator(); }));

    connect(tiles_, &TileBar::inkChosen, this, &MazeEditor::chooseInk);
    connect(&drawing(), &Drawing::penChanged, tiles_, [this] { tiles_->showInk(drawing().pen().ink); });
    Menus all = menus();
    all.tools.prepend(
        makeAction(this,
                   {"play-from-here", tr("Play from this &cell"), Qt::Key_P,
                    tr("Play a trial that starts in the cell under the mouse or the cursor."), false},
                   [this] { playFromCursor(); }));
    all.tools.prepend(makeAction(this,
                                 {"dice", tr("Generate from a new seed"), Qt::CTRL | Qt::Key_G,
                                  tr("Replace this maze with a random one.")},
                                 [this] { generator().generateFromNewSeed(); }));
    setMenus(all);

    grid().addOverlay([this, &document](QPainter& painter) {
        paintMazeOverlay(painter, document.chosenMaze(), chosenSetup(document).rules,
                         document.chosenPalette(),
                         {.rim = showsRim_->isChecked(), .links = showsLinks_->isChecked()});
    });
}

void MazeEditor::setGeneratorFilter(const QString& label, MazeFilter filter) {
    filterLabel_ = label;
    filter_ = std::move(filter);
    if (generator_ != nullptr)
        generator_->setFilter(filterLabel_, filter_);
}

GeneratorPanel& MazeEditor::generator() {
    if (generator_ == nullptr) {
        generator_ = new GeneratorPanel(document());
        // It stays here, unseen, until its panel is opened.
        generator_->setParent(this);
        generator_->hide();
        if (filter_)
            generator_->setFilter(filterLabel_, filter_);
    }
    return *generator_;
}

QWidget* MazeEditor::makeOverlayPanel() {
    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    for (QAction* overlay : {showsRim_, showsLinks_}) {
        auto* box = new QCheckBox(overlay->text());
        box->setStatusTip(overlay->statusTip());
        box->setChecked(overlay->isChecked());
        connect(box, &QCheckBox::toggled, overlay, &QAction::setChecked);
        connect(overlay, &QAction::toggled, box, &QCheckBox::setChecked);
        column->addWidget(box);
    }
    return panel;
}

void MazeEditor::refresh() {
    drawing().setSheet(sheetOf(document().chosenMaze()));
    grid().setColours(document().chosenPalette());
    const PackView& pack = document().compiled().view();
    grid().setArt(
        imageOf(document().chosenMaze(), chosenSetup(document()).rules, pack, document().chosenPalette()));
    tiles_->showArtOf(document());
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
