#include "editor/workspace/workspace.h"

#include "editor/campaign/solution_keeper.h"
#include "editor/code/game_panel.h"
#include "editor/code/script_editor.h"
#include "editor/forms/record_editor.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/asset_combo.h"
#include "editor/widgets/asset_words.h"
#include "editor/widgets/icons.h"
#include "editor/workspace/asset_tree.h"
#include "editor/workspace/editor_stack.h"
#include "editor/workspace/live_phone.h"
#include "editor/workspace/pack_status_bar.h"
#include "editor/workspace/problem_list.h"
#include "support/literals.h"

#include <QApplication>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QToolBar>

namespace brick::editor {

Workspace::Workspace(Document& document, const emulator::Preferences& preferences,
                     const std::function<void(AssetEditor&)>& extend)
    : document_(document), assets_(new AssetTree(document)), phone_(new LivePhone(document, preferences)),
      columns_(new QSplitter), side_(new QSplitter(Qt::Vertical)), status_(new PackStatusBar(document)),
      editMenu_(new QMenu(tr("&Edit"), this)), assetMenu_(new QMenu(tr("&Asset"), this)),
      toolsMenu_(new QMenu(tr("&Tools"), this)) {
    editors_ = new EditorStack(document, [this, extend](AssetEditor& editor) {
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
        if (extend)
            extend(editor);
    });
    new SolutionKeeper(document, this);
    makeActions();
    editors_->addToHeader(makeToolBar(tr("History"), history_));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(columns_, 1);
    layout->addWidget(status_);
    columns_->addWidget(makeAssetPane());
    columns_->addWidget(editors_);
    columns_->addWidget(side_);
    side_->addWidget(makePhonePane());
    side_->addWidget(makeProblemPane());
    columns_->setStretchFactor(1, 1);
    columns_->setSizes({190, 800, 330});
    side_->setSizes({440, 220});
    auto* settle = new QTimer(this);
    settle->setSingleShot(true);
    settle->setInterval(300);
    connect(settle, &QTimer::timeout, this, &Workspace::layoutMoved);
    for (QSplitter* splitter : {columns_, side_}) {
        splitter->setChildrenCollapsible(false);
        connect(splitter, &QSplitter::splitterMoved, settle, qOverload<>(&QTimer::start));
    }
    for (const QMenu* menu : menus())
        connect(menu, &QMenu::hovered, this,
                [this](const QAction* action) { status_->showMessage(action->statusTip()); });

    setFocusProxy(editors_);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) {
        if (now != nullptr && isAncestorOf(now))
            now->installEventFilter(this);
    });
    // Once an asset is picked, letters and Delete are for its editor.
    for (const auto picked : {&QTreeView::activated, &QTreeView::clicked})
        connect(assets_, picked, this, [this](const QModelIndex& index) {
            if (index.parent().isValid() && !assets_->isPersistentEditorOpen(index))
                editors_->setFocus();
        });
    connect(editors_, &EditorStack::editorChanged, this, &Workspace::fillMenus);
    fillMenus();
}

AssetEditor& Workspace::editor() const {
    return editors_->editor();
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
    pageActions_ = {
        trial_, makeAction(this,
                           {"next-pane", tr("&Next pane"), Qt::Key_F6,
                            tr("Move the keyboard between the assets, the editor and the problems."), false},
                           [this] { focusNextPane(); })};
    assetMenu_->addActions(assets_->menuActions());
}

QWidget* Workspace::makeAssetPane() {
    auto* pane = new QWidget;
    auto* layout = new QVBoxLayout(pane);
    layout->setContentsMargins(4, 4, 0, 0);
    layout->setSpacing(4);
    layout->addWidget(makeToolBar(tr("Asset tools"), assets_->toolActions()));
    layout->addWidget(assets_);
    return pane;
}

QWidget* Workspace::makePhonePane() {
    auto* button = new QPushButton(trial_->icon(), tr("Play (F5)"));
    button->setObjectName(u"trial"_s);
    button->setStatusTip(trial_->statusTip());
    connect(button, &QPushButton::clicked, this, [this] { setTrial(!isTrial_); });
    connect(this, &Workspace::trialChanged, button, [this, button] {
        button->setText(isTrial_ ? tr("Back to design (Esc)") : tr("Play (F5)"));
        button->setIcon(icon(isTrial_ ? "stop" : "play"));
    });

    auto* snakeChoices = new QWidget;
    auto* choices = new QGridLayout(snakeChoices);
    choices->setContentsMargins({});
    choices->setVerticalSpacing(2);
    int column = 0;
    for (const AssetKind kind : {AssetKind::Maze, AssetKind::Mode, AssetKind::Palette}) {
        auto* combo = new AssetCombo(document_, kind);
        combo->setStatusTip(tr("What the phone plays. Mazes are checked under this mode's edges."));
        connect(combo, &QComboBox::activated, this, [this] {
            if (isTrial_)
                setTrial(true);
        });
        choices->addWidget(new QLabel(wordsFor(kind).singular), 0, column);
        choices->addWidget(combo, 1, column++);
    }

    auto* pane = new QWidget;
    auto* layout = new QVBoxLayout(pane);
    layout->setContentsMargins(0, 4, 4, 0);
    layout->addWidget(phone_, 1);
    layout->addWidget(button);
    layout->addWidget(snakeChoices);

    auto* gamePanel = new GamePanel(phone_->game());
    layout->addWidget(gamePanel);
    connect(gamePanel, &GamePanel::restartRequested, phone_, &LivePhone::restartGame);
    const auto showPanel = [=, this] {
        snakeChoices->setVisible(!isGame(document_.pack()));
        gamePanel->setVisible(isGame(document_.pack()));
    };
    connect(&document_, &Document::changed, pane, showPanel);
    showPanel();
    return pane;
}

QWidget* Workspace::makeProblemPane() {
    auto* title = new QLabel;
    auto* problems = new ProblemList(document_, phone_->game());
    const auto showCount = [title](int count) { title->setText(tr("Problems (%1)").arg(count)); };
    connect(problems, &ProblemList::counted, title, showCount);
    showCount(problems->count());
    connect(problems, &ProblemList::chosen, this, [this](const Finding& finding) {
        document_.setCurrent(finding.asset);
        if (finding.cell)
            editor().pointAt(finding.cell->point());
        else if (finding.line > 0)
            editor().pointAt({0, finding.line});
    });

    auto* pane = new QWidget;
    pane->setFocusProxy(problems);
    auto* layout = new QVBoxLayout(pane);
    layout->setContentsMargins(0, 4, 4, 0);
    layout->setSpacing(2);
    layout->addWidget(title);
    layout->addWidget(problems);
    return pane;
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
    for (QWidget* pane : {columns_->widget(0), columns_->widget(1), side_->widget(1)})
        pane->setVisible(!isTrial);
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
    else if (focused == assets_)
        editors_->setFocus(Qt::TabFocusReason);
    else if (editors_->isAncestorOf(focused))
        side_->widget(1)->setFocus(Qt::TabFocusReason);
    else
        assets_->setFocus(Qt::TabFocusReason);
}

QStringList Workspace::saveLayout() const {
    return {QString::fromLatin1(columns_->saveState().toBase64()),
            QString::fromLatin1(side_->saveState().toBase64())};
}

void Workspace::restoreLayout(const QStringList& layout) {
    columns_->restoreState(QByteArray::fromBase64(layout.value(0).toLatin1()));
    side_->restoreState(QByteArray::fromBase64(layout.value(1).toLatin1()));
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
    if (key->key() == Qt::Key_F2 && !isTrial_ && watched != assets_) {
        if (event->type() == QEvent::KeyPress && assets_->currentIndex().flags().testFlag(Qt::ItemIsEditable))
            assets_->edit(assets_->currentIndex());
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
