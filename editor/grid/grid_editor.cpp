#include "editor/grid/grid_editor.h"

#include "editor/widgets/actions.h"

#include <QActionGroup>
#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace brick::editor {

GridEditor::GridEditor(Document& document, Drawing::Subject subject)
    : AssetEditor(document, std::array{AssetKind::Maze, AssetKind::Sprite, AssetKind::Map}[int(subject)]),
      drawing_(
          document, subject,
          [this](const Sheet& sheet, const QString& text, Step step) { return store(sheet, text, step); }),
      grid_(new GridView(drawing_)), toolBar_(new ToolRow(tr("Drawing tools"))) {
    const auto gap = [this] { return QList{makeSeparator(this)}; };
    const QList<QAction*> tools = makeTools() + makePenOptions();
    QList<QAction*> transforms = makeTransforms();
    // Tiles have no opposites.
    if (subject == Drawing::Subject::Map)
        delete transforms.takeLast();
    const QList<QAction*> zooms = makeZooms();
    toolBar_->addActions(tools + gap() + transforms + zooms.last(1));
    setMenus({makeClipboardActions() + gap() + transforms + gap() + makeShifts(), tools + gap() + zooms});
    setFocusProxy(grid_);
}

GridEditor::~GridEditor() {
    // As a child it would outlive the drawing, and tell it of the loss of focus.
    delete grid_;
}

void GridEditor::pointAt(Point cell) {
    grid_->setFocus();
    grid_->pointAt(cell);
}

QList<QAction*> GridEditor::makeTools() {
    const QString shapeHint = tr("Drag to draw; the right button erases. Shift keeps the shape regular.");
    QList<std::pair<Tool, ActionSpec>> specs{
        {Tool::Pencil,
         {"pencil", tr("&Pencil"), Qt::Key_B,
          tr("Drag to draw; the right button erases. Shift and a click draws a line from the last cell.")}},
        {Tool::Eraser, {"eraser", tr("&Eraser"), Qt::Key_E, tr("Drag to erase.")}},
        {Tool::Line, {"line", tr("&Line"), Qt::Key_L, shapeHint}},
        {Tool::Rectangle, {"rectangle", tr("&Rectangle"), Qt::Key_R, shapeHint}},
        {Tool::Oval, {"oval", tr("&Oval"), Qt::Key_O, shapeHint}},
        {Tool::Fill,
         {"fill", tr("&Fill"), Qt::Key_G, tr("Click to fill an area; the right button empties it.")}},
        {Tool::Select,
         {"select", tr("&Select"), Qt::Key_M,
          tr("Drag to select, then drag the selection to move it. Esc drops it.")}},
        {Tool::Move,
         {"move", tr("&Move"), Qt::Key_V, tr("Drag to move the selection, or else everything.")}}};
    const bool isMaze = drawing_.subject() == Drawing::Subject::Maze;
    if (isMaze)
        specs.append({Tool::Start,
                      {"start", tr("Place s&tart"), Qt::Key_S,
                       tr("Click where the snake starts, and drag the way that it heads.")}});
    else if (drawing_.subject() == Drawing::Subject::Map)
        specs += {{Tool::Picker,
                   {"picker", tr("Pic&k tile"), Qt::Key_I, tr("Click a cell to draw with its tile.")}},
                  {Tool::Start,
                   {"start", tr("Place objec&t"), Qt::Key_S,
                    tr("Click to place an object; the right button removes one.")}}};
    else
        specs += {{Tool::Picker,
                   {"picker", tr("Pic&k shade"), Qt::Key_I,
                    tr("Click a dot to draw with its shade. Alt and a click does so with any tool.")}},
                  {Tool::Text,
                   {"text", tr("&Text"), Qt::Key_T,
                    tr("Click and type; a click in the selection centres the text. Arrows or a drag move it. "
                       "Enter ends.")}}};

    auto* group = new QActionGroup(this);
    for (const auto& entry : std::as_const(specs)) {
        QAction* action = group->addAction(makeToggle(this, entry.second, [this, entry](bool isOn) {
            if (!isOn)
                return;
            drawing_.release();
            changePen([&](Pen& pen) { pen.tool = entry.first; });
            grid_->setStatusTip(entry.second.hint);
            showHint(this, entry.second.hint);
        }));
        if (entry.first == Tool::Select)
            selectTool_ = action;
    }
    QList<QAction*> actions = group->actions();
    pencilTool_ = actions.first();
    pencilTool_->setChecked(true);
    if (isMaze)
        actions += makeAction(
            this, {"turn", tr("T&urn start"), Qt::Key_T, tr("Turn the snake's first heading clockwise.")},
            [this] { drawing_.turnMarker(); });
    return actions;
}

QList<QAction*> GridEditor::makePenOptions() {
    QList options{
        makeSeparator(this),
        makeToggle(this, {"filled", tr("Solid s&hapes"), Qt::Key_F, tr("Fill rectangles and ovals.")},
                   [this](bool isOn) {
                       changePen([&](Pen& pen) { pen.style = isOn ? Style::Filled : Style::Outlined; });
                   }),
        makeToggle(
            this,
            {"mirror-x", tr("Hori&zontal symmetry"), Qt::Key_X, tr("Repeat each stroke left and right.")},
            [this](bool isOn) { changePen([&](Pen& pen) { pen.mirrorsX = isOn; }); }),
        makeToggle(
            this,
            {"mirror-y", tr("&Vertical symmetry"), Qt::Key_Y, tr("Repeat each stroke above and below.")},
            [this](bool isOn) { changePen([&](Pen& pen) { pen.mirrorsY = isOn; }); })};
    // They mean nothing for text, whose own options need their room.
    connect(&drawing_, &Drawing::penChanged, this, [this, options] {
        for (QAction* option : options)
            option->setVisible(drawing_.pen().tool != Tool::Text);
    });
    return options;
}

QList<QAction*> GridEditor::makeClipboardActions() {
    const auto copy = [this] { QGuiApplication::clipboard()->setText(drawing_.copy()); };
    const QString copyHint = tr("The clipboard takes the cells as rows of plain text.");
    return {makeAction(this, {"cut", tr("Cu&t"), QKeySequence::Cut, copyHint, false},
                       [this, copy] {
                           copy();
                           drawing_.erase(tr("Cut"));
                       }),
            makeAction(this, {"copy", tr("&Copy"), QKeySequence::Copy, copyHint, false}, copy),
            makeAction(this,
                       {"paste", tr("&Paste"), QKeySequence::Paste,
                        tr("Paste rows of text, or import a picture."), false},
                       [this] { paste(); }),
            makeAction(this,
                       {"clear", tr("C&lear"), Qt::Key_Delete, tr("Erase the selection, or else everything."),
                        false},
                       [this] { drawing_.erase(tr("Clear")); }),
            makeAction(this, {"select-all", tr("Select &all"), QKeySequence::SelectAll, {}, false},
                       [this] { drawing_.select(drawing_.sheet().bounds()); }),
            makeAction(this, {"select-none", tr("Select &none"), Qt::CTRL | Qt::SHIFT | Qt::Key_A, {}, false},
                       [this] { drawing_.select(std::nullopt); })};
}

QList<QAction*> GridEditor::makeTransforms() {
    const QString hint = tr("Works on the selection, or else on everything.");
    return {
        makeAction(this, {"flip-x", tr("Flip &horizontally"), Qt::SHIFT | Qt::Key_H, hint},
                   [this] { drawing_.transform({.flipX = true}, tr("Flip")); }),
        makeAction(this, {"flip-y", tr("Flip &vertically"), Qt::SHIFT | Qt::Key_V, hint},
                   [this] { drawing_.transform({.flipY = true}, tr("Flip")); }),
        makeAction(this,
                   {"rotate", tr("R&otate"), Qt::SHIFT | Qt::Key_R,
                    tr("Turn the selection clockwise. A whole grid that is not square takes a half turn.")},
                   [this] { drawing_.transform({.quarterTurns = 1}, tr("Rotate")); }),
        makeAction(this, {"invert", tr("&Invert"), Qt::SHIFT | Qt::Key_I, hint},
                   [this] { drawing_.invert(); })};
}

QList<QAction*> GridEditor::makeShifts() {
    const QString hint = tr("What leaves by one edge comes in at the other.");
    const auto shift = [&](const char* name, const QString& text, Qt::Key key, Direction direction) {
        return makeAction(this, {name, text, Qt::CTRL | key, hint},
                          [this, direction] { drawing_.shift(offsetOf(direction)); });
    };
    return {shift("left", tr("Shift left"), Qt::Key_Left, Direction::Left),
            shift("right", tr("Shift right"), Qt::Key_Right, Direction::Right),
            shift("up", tr("Shift up"), Qt::Key_Up, Direction::Up),
            shift("down", tr("Shift down"), Qt::Key_Down, Direction::Down)};
}

QList<QAction*> GridEditor::makeZooms() {
    const QString hint = tr("The wheel zooms too. Drag with the middle button, or with Space held, to pan.");
    QAction* zoomIn =
        makeAction(this, {"zoom-in", tr("Zoom &in"), Qt::Key_Plus, hint}, [this] { grid_->zoomIn(); });
    zoomIn->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    return {
        zoomIn,
        makeAction(this, {"zoom-out", tr("Zoom o&ut"), Qt::Key_Minus, hint}, [this] { grid_->zoomOut(); }),
        makeAction(this, {"zoom-fit", tr("Zoom to fit"), Qt::Key_Z, hint}, [this] { grid_->zoomToFit(); })};
}

void GridEditor::changePen(const std::function<void(Pen&)>& change) {
    Pen pen = drawing_.pen();
    change(pen);
    drawing_.setPen(pen);
}

void GridEditor::chooseInk(Pixel ink) {
    if (const Tool tool = drawing_.pen().tool; tool == Tool::Eraser || tool > Tool::Fill)
        pencilTool_->setChecked(true);
    changePen([ink](Pen& pen) { pen.ink = ink; });
}

void GridEditor::paste() {
    const QMimeData* clip = QGuiApplication::clipboard()->mimeData();
    if (clip == nullptr)
        return;
    if (drawing_.paste(clip->text(), grid_->cursorCell())) {
        selectTool_->setChecked(true);
        grid_->setFocus();
    } else {
        emit foreignData(clip);
    }
}

} // namespace brick::editor
