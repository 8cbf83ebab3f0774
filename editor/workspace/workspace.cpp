#include "editor/workspace/workspace.h"

#include "editor/campaign/solution_keeper.h"
#include "editor/code/script_editor.h"
#include "editor/forms/record_editor.h"
#include "editor/grid/grid_editor.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/fold.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/tool_row.h"
#include "editor/workspace/asset_pane.h"
#include "editor/workspace/asset_tree.h"
#include "editor/workspace/editor_stack.h"
#include "editor/workspace/live_phone.h"
#include "editor/workspace/pack_status_bar.h"
#include "editor/workspace/problem_list.h"
#include "editor/workspace/saved_toggles.h"
#include "editor/workspace/side_pane.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QTimer>

namespace brick::editor {

Workspace::Workspace(Document& document, const emulator::Preferences& preferences,
                     const std::function<void(AssetEditor&)>& extend)
    : document_(document), toggles_(new SavedToggles(this)), assets_(new AssetPane(document)),
      phone_(new LivePhone(document, preferences)), columns_(new QSplitter),
      side_(new SidePane(document, *phone_)), status_(new PackStatusBar(document)),
      editMenu_(new QMenu(tr("&Edit"), this)), assetMenu_(new QMenu(tr("&Asset"), this)),
      toolsMenu_(new QMenu(tr("&Tools"), this)) {
    editors_ = new EditorStack(document, [this, extend](AssetEditor& editor) {
        prepare(editor);
        if (extend)
            extend(editor);
        for (QObject* toggle : editor.remembered())
            toggles_->add(*toggle);
    });
    new SolutionKeeper(document, this);
    makeActions();
    makeViewActions();
    makeColumns();
    connectProblems();
    for (const QMenu* menu : menus())
        connect(menu, &QMenu::hovered, this,
                [this](const QAction* action) { status_->showMessage(action->statusTip()); });

    setFocusProxy(editors_);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) {
        if (now != nullptr && isAncestorOf(now))
            now->installEventFilter(this);
    });
    // Once an asset is picked, letters and Delete are for its editor.
    connect(&assets_->tree(), &AssetTree::assetPicked, editors_, qOverload<>(&QWidget::setFocus));
    connect(assets_, &AssetPane::wanted, this, [this] { showsAssets_->setChecked(true); });
    connect(assets_, &AssetPane::notice, &document, &Document::notice);
    connect(&side_->trialButton(), &QPushButton::clicked, this, [this] { setTrial(!isTrial_); });
    side_->trialButton().setStatusTip(trial_->statusTip());
    connect(editors_, &EditorStack::editorChanged, this, &Workspace::followEditor);
    followEditor();
}

AssetEditor& Workspace::editor() const {
    return editors_->editor();
}

QWidget& Workspace::assetList() const {
    return assets_->tree();
}

QWidget& Workspace::canvas() const {
    auto* drawing = qobject_cast<GridEditor*>(&editor());
    return drawing != nullptr ? static_cast<QWidget&>(drawing->grid()) : editor();
}

QWidget& Workspace::problems() const {
    return side_->problemPanel();
}

void Workspace::prepare(AssetEditor& editor) {
    connect(&editor, &AssetEditor::sounded, phone_, &LivePhone::sound);
    connect(&editor, &AssetEditor::foreignData, this, &Workspace::foreignData);
    connect(&editor, &AssetEditor::watchRequested, phone_, &LivePhone::watch);
    connect(&editor, &AssetEditor::trialRequested, this, [this](const Maze& maze) {
        phone_->setTrialMaze(maze);
        setTrial(true);
    });
    if (auto* form = qobject_cast<RecordEditor*>(&editor))
        form->addPreview(phone_->makeMagnifier());
    if (auto* code = qobject_cast<ScriptEditor*>(&editor))
        code->watch(phone_->game());
}

void Workspace::makeActions() {
    QAction* undo = document_.history().createUndoAction(this);
    undo->setShortcut(QKeySequence::Undo);
    undo->setIcon(icon("undo"));
    QAction* redo = document_.history().createRedoAction(this);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    redo->setIcon(icon("redo"));
    history_ = {undo, redo};

    trial_ = makeAction(this,
                        {"play", tr("Play &trial"), Qt::Key_F5,
                         tr("Play this maze now. It does not count for the top scores.")},
                        [this] { setTrial(true); });
    pageActions_ = {trial_,
                    makeAction(this,
                               {"next-pane", tr("&Next pane"), Qt::Key_F6,
                                tr("Move the focus between the assets, the editor and the panels."), false},
                               [this] { focusNextPane(); })};
    assetMenu_->addActions(assets_->menuActions());
    // Their keys then work while the list is folded away.
    editors_->addActions(assets_->actions());
}

void Workspace::makeViewActions() {
    const auto makeColumnToggle = [this](const ActionSpec& spec) {
        QAction* toggle = makeToggle(this, spec, [](bool /*isOn*/) {});
        toggle->setChecked(true);
        connect(toggle, &QAction::toggled, this, &Workspace::showColumns);
        toggles_->add(*toggle);
        return toggle;
    };
    showsAssets_ = makeColumnToggle({"shows-assets", tr("&Asset list"), Qt::CTRL | Qt::Key_B,
                                     tr("Fold the list away to give the editor more room."), false});
    showsSide_ =
        makeColumnToggle({"shows-side", tr("P&hone and panels"), Qt::CTRL | Qt::SHIFT | Qt::Key_B,
                          tr("Fold the phone and the panels away to give the editor more room."), false});
    viewActions_ = {
        makeSeparator(this), showsAssets_, showsSide_,
        makeAction(this,
                   {"reset-layout",
                    tr("&Reset the layout"),
                    {},
                    tr("Put the dividers, the panels and the overlays back as they were at first."),
                    false},
                   [this] {
                       restoreLayout({});
                       emit layoutMoved();
                   })};
    // A button that stayed down would draw the eye all day.
    const auto plainButtonFor = [this](QAction* toggle, const char* iconName) {
        auto* plain = new QAction(icon(iconName), toggle->iconText(), this);
        plain->setToolTip(toggle->toolTip());
        plain->setStatusTip(toggle->statusTip());
        connect(plain, &QAction::triggered, toggle, &QAction::toggle);
        return plain;
    };
    editors_->addToHeader(
        new ToolRow(showsAssets_->iconText(), {plainButtonFor(showsAssets_, "left-column")}),
        new ToolRow(tr("History"), history_ + QList{plainButtonFor(showsSide_, "right-column")}));
}

void Workspace::makeColumns() {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(columns_, 1);
    layout->addWidget(status_);
    columns_->addWidget(assets_);
    columns_->addWidget(editors_);
    columns_->addWidget(side_);
    columns_->setStretchFactor(1, 1);

    auto* settle = new QTimer(this);
    settle->setSingleShot(true);
    settle->setInterval(300);
    connect(settle, &QTimer::timeout, this, &Workspace::layoutMoved);
    for (QSplitter* splitter : {columns_, static_cast<QSplitter*>(side_)}) {
        splitter->setChildrenCollapsible(false);
        connect(splitter, &QSplitter::splitterMoved, this, [this, settle] {
            hasMovedDividers_ = true;
            settle->start();
        });
    }
    toggles_->add(side_->choicePanel().toggle());
    toggles_->add(side_->problemPanel().toggle());
    connect(toggles_, &SavedToggles::changed, this, &Workspace::layoutMoved);
}

void Workspace::connectProblems() {
    connect(&side_->problems(), &ProblemList::chosen, this, [this](const Finding& finding) {
        document_.setCurrent(finding.asset);
        if (finding.cell)
            editor().pointAt(finding.cell->point());
        else if (finding.line > 0)
            editor().pointAt({0, finding.line});
    });
    connect(&side_->problems(), &ProblemList::counted, status_, &PackStatusBar::showProblemCount);
    connect(status_, &PackStatusBar::problemsRequested, this, [this] {
        showsSide_->setChecked(true);
        side_->problemPanel().toggle().setChecked(true);
        if (isTrial_)
            setTrial(false);
        side_->problems().setFocus();
    });
}

void Workspace::showColumns() {
    editors_->setHidden(isTrial_);
    assets_->setHidden(isTrial_ || !showsAssets_->isChecked());
    side_->setHidden(!isTrial_ && !showsSide_->isChecked());
    editors_->layout()->setContentsMargins(assets_->isHidden() ? 4 : 0, 4, side_->isHidden() ? 4 : 0, 0);
    placeDividers();
}

void Workspace::placeDividers() {
    if (hasMovedDividers_ || isTrial_)
        return;
    const int line = fontMetrics().height();
    const int assets = std::clamp(width() * 15 / 100, 13 * line, 18 * line);
    const int side = std::clamp(width() * 22 / 100, 16 * line, 28 * line);
    const int editor = width() - (assets_->isHidden() ? 0 : assets + columns_->handleWidth()) -
                       (side_->isHidden() ? 0 : side + columns_->handleWidth());
    columns_->setSizes({assets, editor, side});
    const int room = height() - status_->sizeHint().height() - side_->handleWidth();
    const int phone = std::min(side + 2 * line, room * 47 / 100);
    side_->setSizes({phone, room - phone});
}

void Workspace::resizeEvent(QResizeEvent* /*event*/) {
    placeDividers();
}

void Workspace::followEditor() {
    side_->showPanels(editor().panels());
    fillMenus();
}

void Workspace::fillMenus() {
    const auto refill = [this](QMenu* menu, const QList<QAction*>& own, const QList<QAction*>& editors) {
        menu->clear();
        menu->addActions(own);
        menu->addSeparator();
        if (!isTrial_)
            menu->addActions(editors);
    };
    refill(editMenu_, history_, editor().menus().edit);
    refill(toolsMenu_, pageActions_, editor().menus().tools);
    assetMenu_->menuAction()->setEnabled(!isTrial_);
    status_->clearMessage();
}

void Workspace::setTrial(bool isTrial) {
    isTrial_ = isTrial;
    side_->setTrial(isTrial);
    showColumns();
    fillMenus();
    phone_->setTrial(isTrial);
    setFocusProxy(isTrial ? static_cast<QWidget*>(phone_) : editors_);
    setFocus();
    if (isTrial)
        status_->showMessage(tr(
            "Steer with the arrows. F5 starts again and Esc returns. It does not count for the top scores."));
    emit trialChanged();
}

void Workspace::focusNextPane() {
    const QWidget* focused = window()->focusWidget();
    if (isTrial_)
        phone_->setFocus();
    else if (editors_->isAncestorOf(focused) && side_->isVisible())
        side_->focusFirstPanel();
    else if (!assets_->isAncestorOf(focused) && assets_->isVisible())
        assets_->tree().setFocus(Qt::TabFocusReason);
    else
        editors_->setFocus(Qt::TabFocusReason);
}

QStringList Workspace::saveLayout() const {
    const auto stateOf = [this](const QSplitter* splitter) {
        return hasMovedDividers_ ? QString::fromLatin1(splitter->saveState().toBase64()) : QString();
    };
    return QStringList{stateOf(columns_), stateOf(side_)} + toggles_->unusual();
}

void Workspace::restoreLayout(const QStringList& layout) {
    hasMovedDividers_ = columns_->restoreState(QByteArray::fromBase64(layout.value(0).toLatin1())) &&
                        side_->restoreState(QByteArray::fromBase64(layout.value(1).toLatin1()));
    toggles_->setUnusual(layout.mid(2));
    placeDividers();
}

bool Workspace::event(QEvent* event) {
    if (event->type() != QEvent::StatusTip)
        return QWidget::event(event);
    if (!isTrial_)
        status_->showMessage(static_cast<QStatusTipEvent*>(event)->tip());
    return true;
}

/// Takes a few keys from whichever widget has the keyboard.
bool Workspace::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    // F2 renames here, whatever it does elsewhere in the window.
    if (key->key() == Qt::Key_F2 && !isTrial_ && watched != &assets_->tree()) {
        if (event->type() == QEvent::KeyPress) {
            showsAssets_->setChecked(true);
            assets_->tree().renameCurrent();
        }
        event->accept();
        return true;
    }
    // Undo in a text field goes to the pack's history, not to the field's own.
    if (event->type() == QEvent::ShortcutOverride)
        return (key->matches(QKeySequence::Undo) ||
                history_.last()->shortcuts().contains(key->keyCombination())) &&
               commitTyping(*window());
    // On the Play page Esc is the phone's C key. Here it leaves the phone.
    if (key->key() != Qt::Key_Escape || !(isTrial_ || watched == phone_))
        return false;
    setTrial(false);
    return true;
}

} // namespace brick::editor
