#include "editor/workspace/asset_pane.h"

#include "editor/import/transfers.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/asset_words.h"
#include "editor/widgets/tool_row.h"
#include "editor/workspace/asset_commands.h"
#include "editor/workspace/asset_export.h"
#include "editor/workspace/asset_tree.h"
#include "pack/pack_format.h"
#include "support/literals.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>

namespace brick::editor {
namespace {

qsizetype countOfAll(const Pack& pack) {
    qsizetype count = 0;
    forEachList(pack, [&](AssetKind /*kind*/, const auto& assets) { count += assets.size(); });
    return count;
}

} // namespace

AssetPane::AssetPane(Document& document)
    : document_(document), tree_(new AssetTree(document)), transfers_(new Transfers(document, *this)),
      search_(new QLineEdit), assetCount_(countOfAll(document.pack())) {
    search_->setAccessibleName(tr("Search the assets"));
    search_->setPlaceholderText(tr("Search"));
    search_->setStatusTip(tr("Finds names, kinds, roles and events. Try “unused”. Esc shows all again."));
    search_->installEventFilter(this);
    makeActions();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 0, 0);
    layout->setSpacing(4);
    layout->addWidget(search_);
    layout->addWidget(tree_, 1);
    layout->addWidget(new ToolRow(
        tr("Asset tools"), {actions_.add, actions_.duplicate, actions_.remove, actions_.up, actions_.down}));

    connect(search_, &QLineEdit::textChanged, this, [this](const QString& text) {
        search_->setClearButtonEnabled(true);
        tree_->setSearch(text);
    });
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        tree_->openFirst();
        tree_->setFocus();
    });
    connect(&document, &Document::changed, this, &AssetPane::showNewAsset);
    connect(&document, &Document::fileChanged, this, [this] {
        const bool isOtherPack = document_.history().count() == 0;
        if (isOtherPack)
            search_->clear();
    });
    connect(tree_, &AssetTree::selectionEdited, this, &AssetPane::enableActions);
    connect(tree_, &AssetTree::deletePressed, actions_.remove, &QAction::trigger);
    connect(tree_, &AssetTree::dataDropped, transfers_, &Transfers::importOnto);
    connect(transfers_, &Transfers::notice, this, &AssetPane::notice);
    tree_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(tree_, &QWidget::customContextMenuRequested, this, [this](QPoint at) {
        QMenu::exec(QList{actions_.add} + menuActions_.mid(kAssetKindCount - 1),
                    tree_->viewport()->mapToGlobal(at), nullptr, this);
    });
    enableActions();
}

/// Ends a search that would hide an asset that has just been added or imported.
void AssetPane::showNewAsset() {
    const qsizetype before = std::exchange(assetCount_, countOfAll(document_.pack()));
    if (assetCount_ > before && !tree_->currentIndex().isValid())
        search_->clear();
}

void AssetPane::makeActions() {
    actions_ = {
        .add = makeAction(
            this, {"add", {}, Qt::CTRL | Qt::SHIFT | Qt::Key_N, tr("Add an asset of the selected kind.")},
            [this] { addAsset(document_, kindToAdd()); }),
        .duplicate = makeAction(
            this,
            {"duplicate", tr("D&uplicate"), Qt::CTRL | Qt::Key_D, tr("Add a copy of each selected asset.")},
            [this] { tree_->select(duplicateAssets(document_, tree_->selectedAssets())); }),
        .remove = makeAction(this,
                             {"delete", tr("&Delete"), Qt::CTRL | Qt::Key_Delete,
                              tr("Delete the selected assets. Undo brings them back.")},
                             [this] { removeAssets(document_, tree_->selectedAssets()); }),
        .up = makeAction(this, {"up", tr("Move u&p"), Qt::ALT | Qt::Key_Up},
                         [this] { tree_->moveSelection(-1); }),
        .down = makeAction(this, {"down", tr("Move do&wn"), Qt::ALT | Qt::Key_Down},
                           [this] { tree_->moveSelection(1); }),
        .rename = makeAction(this, {"rename", tr("&Rename") + u"\tF2"_s, {}, {}, false},
                             [this] {
                                 emit wanted();
                                 tree_->renameCurrent();
                             }),
        .makeDefault = makeAction(this,
                                  {"make-default",
                                   tr("&Make it the default"),
                                   {},
                                   tr("The pack opens with this maze, mode or palette."),
                                   false},
                                  [this] { makeDefault(document_, tree_->selectedAssets().value(0)); }),
        .replace = makeAction(this,
                              {"replace-asset",
                               tr("Replace from a &file…"),
                               {},
                               tr("Import a file in its place. It keeps its name and its uses."),
                               false},
                              [this] { transfers_->chooseReplacement(tree_->selectedAssets().value(0)); }),
        .unlink = makeAction(this,
                             {"unlink-asset",
                              tr("Un&link from its file"),
                              {},
                              tr("Stop reloading it when its file changes."),
                              false},
                             [this] { transfers_->unlink(tree_->selectedAssets().value(0)); }),
        .exportFiles =
            makeAction(this,
                       {"export-selected",
                        tr("&Export to a folder…"),
                        {},
                        tr("Write each selected maze, sprite, palette and tune to a file of its own."),
                        false},
                       [this] { exportSelection(); })};

    forEachList(document_.pack(), [&](AssetKind kind, const auto& /*assets*/) {
        menuActions_ +=
            makeAction(this, {.name = kListKeys[int(kind)], .text = wordsFor(kind).add, .hasIcon = false},
                       [this, kind] { addAsset(document_, kind); });
    });
    QAction* find =
        makeAction(this, {"find-asset", tr("&Search the assets"), Qt::CTRL | Qt::Key_P, {}, false}, [this] {
            emit wanted();
            search_->setFocus();
            search_->selectAll();
        });
    menuActions_ += {makeSeparator(this), actions_.duplicate,   actions_.rename,      actions_.remove,
                     actions_.up,         actions_.down,        actions_.makeDefault, actions_.replace,
                     actions_.unlink,     actions_.exportFiles, makeSeparator(this),  find};
}

AssetKind AssetPane::kindToAdd() const {
    if (tree_->currentKind() != AssetKind::Info)
        return tree_->currentKind();
    return isGame(document_.pack()) ? AssetKind::Sprite : AssetKind::Maze;
}

void AssetPane::enableActions() {
    const QList<AssetId> selected = tree_->selectedAssets();
    if (const QString text = wordsFor(kindToAdd()).add; text != actions_.add->text()) {
        actions_.add->setText(text);
        actions_.add->setToolTip(toolTipFor(*actions_.add));
    }
    actions_.rename->setEnabled(tree_->currentIndex().flags().testFlag(Qt::ItemIsEditable));
    actions_.duplicate->setEnabled(!selected.isEmpty());
    actions_.remove->setEnabled(!selected.isEmpty());
    actions_.up->setEnabled(tree_->canMoveSelection(-1));
    actions_.down->setEnabled(tree_->canMoveSelection(1));
    actions_.makeDefault->setEnabled(selected.size() == 1 && canBeDefault(document_, selected.first()));
    actions_.replace->setEnabled(selected.size() == 1 && canBeImported(selected.first().kind));
    actions_.unlink->setVisible(selected.size() == 1 &&
                                !editorDataOf(document_.pack(), selected.first()).link.file.isEmpty());
    actions_.exportFiles->setEnabled(std::ranges::any_of(selected, canBeExported));
}

void AssetPane::exportSelection() {
    // The pack may be reloaded while the dialog is open.
    const Pack pack = document_.pack();
    const QList<AssetId> assets = tree_->selectedAssets();
    const QString folder =
        QFileDialog::getExistingDirectory(this, tr("Export to a folder"), QFileInfo(document_.path()).path());
    if (!folder.isEmpty())
        emit notice(exportToFolder(pack, assets, folder));
}

bool AssetPane::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key == Qt::Key_Escape)
        search_->clear();
    else if (key == Qt::Key_Down)
        emit search_->returnPressed();
    return key == Qt::Key_Escape || key == Qt::Key_Down;
}

} // namespace brick::editor
