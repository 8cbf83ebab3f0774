#include "editor/workspace/asset_tree.h"

#include "editor/widgets/actions.h"
#include "editor/widgets/asset_words.h"
#include "editor/workspace/asset_commands.h"
#include "editor/workspace/asset_model.h"
#include "editor/workspace/thumbnails.h"
#include "pack/pack_format.h"
#include "support/literals.h"

#include <QDropEvent>
#include <QMenu>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace brick::editor {
namespace {

/// Rows of one height, known without drawing any thumbnail.
class EvenRows final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {kThumbnailSize.width(), std::max(kThumbnailSize.height(), option.fontMetrics.height()) + 6};
    }
};

} // namespace

AssetTree::AssetTree(Document& document) : document_(document) {
    // Before the model follows the pack: a name being typed must not land on whatever takes its row.
    connect(&document, &Document::changed, this, [this] {
        if (QWidget* field = indexWidget(currentIndex()); field != nullptr && !isCommitting_)
            closeEditor(field, QAbstractItemDelegate::NoHint);
    });
    model_ = new AssetModel(document, this);
    setAccessibleName(tr("Assets"));
    setStatusTip(tr("Choose an asset to edit. Double-click renames it, and dragging reorders it."));
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(14);
    setIconSize(kThumbnailSize);
    setItemDelegate(new EvenRows(this));
    setEditTriggers(DoubleClicked | EditKeyPressed);
    setExpandsOnDoubleClick(false);
    setDragDropMode(InternalMove);
    connect(model_, &AssetModel::rowsAboutToBeRemoved, this, [this] { isRemovingRows_ = true; });
    connect(model_, &AssetModel::rowsRemoved, this, [this] { isRemovingRows_ = false; });
    makeActions();
    setModel(model_);

    connect(this, &QTreeView::clicked, this,
            [this](const QModelIndex& index) { setExpanded(index, !isExpanded(index)); });
    connect(&document, &Document::selectionChanged, this, &AssetTree::followDocument);
    connect(&document, &Document::changed, this, &AssetTree::followDocument);
    followDocument();
}

void AssetTree::makeActions() {
    const auto current = [this] { return document_.current(); };
    const auto mover = [this, current](const ActionSpec& spec, int by) {
        return makeAction(this, spec,
                          [this, current, by] { moveAsset(document_, current(), current().index + by); });
    };
    actions_ = {
        .add = makeAction(
            this, {"add", {}, Qt::CTRL | Qt::SHIFT | Qt::Key_N, tr("Add an asset of the selected kind.")},
            [this] { addAsset(document_, std::max(AssetModel::kindAt(currentIndex()), AssetKind::Maze)); }),
        .duplicate = makeAction(
            this, {"duplicate", tr("D&uplicate"), Qt::CTRL | Qt::Key_D, tr("Add a copy of this asset.")},
            [this, current] { duplicateAsset(document_, current()); }),
        .remove = makeAction(this,
                             {"delete", tr("&Delete"), Qt::CTRL | Qt::Key_Delete,
                              tr("Delete this asset. Undo brings it back.")},
                             [this, current] { removeAsset(document_, current()); }),
        .up = mover({"up", tr("Move u&p"), Qt::ALT | Qt::Key_Up}, -1),
        .down = mover({"down", tr("Move do&wn"), Qt::ALT | Qt::Key_Down}, 1),
        .rename = makeAction(this, {"rename", tr("&Rename") + u"\tF2"_s, {}, {}, false},
                             [this] { edit(currentIndex()); })};
    toolActions_ = {actions_.add, actions_.duplicate, actions_.remove, actions_.up, actions_.down};

    forEachList(document_.pack(), [this](AssetKind kind, const auto& /*assets*/) {
        menuActions_ +=
            makeAction(this, {.name = kListKeys[int(kind)], .text = wordsFor(kind).add, .hasIcon = false},
                       [this, kind] { addAsset(document_, kind); });
    });
    menuActions_ += {makeSeparator(this), actions_.duplicate, actions_.rename,
                     actions_.remove,     actions_.up,        actions_.down};
}

void AssetTree::enableActions() {
    const auto asset = AssetModel::assetAt(currentIndex());
    const bool isListed = asset && asset->kind != AssetKind::Info;
    actions_.add->setText(wordsFor(std::max(AssetModel::kindAt(currentIndex()), AssetKind::Maze)).add);
    actions_.add->setToolTip(toolTipFor(*actions_.add));
    actions_.rename->setEnabled(asset.has_value());
    actions_.duplicate->setEnabled(isListed);
    actions_.remove->setEnabled(isListed);
    actions_.up->setEnabled(isListed && asset->index > 0);
    actions_.down->setEnabled(isListed && asset->index + 1 < countOf(document_.pack(), asset->kind));
}

void AssetTree::followDocument() {
    // A game has no use for Snake's kinds. The Asset menu can still add them.
    constexpr std::array kGameKinds{AssetKind::Sprite, AssetKind::Palette, AssetKind::Tune, AssetKind::Script,
                                    AssetKind::Map};
    forEachList(document_.pack(), [&](AssetKind kind, const auto& assets) {
        setRowHidden(int(kind), {},
                     assets.isEmpty() && isGame(document_.pack()) &&
                         std::ranges::count(kGameKinds, kind) == 0);
    });
    if (const QModelIndex index = model_->indexOf(document_.current()); index != currentIndex()) {
        expand(index.parent());
        setCurrentIndex(index);
    }
    enableActions();
}

void AssetTree::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTreeView::currentChanged(current, previous);
    if (const auto asset = AssetModel::assetAt(current); asset && !isRemovingRows_)
        document_.setCurrent(*asset);
    enableActions();
}

void AssetTree::commitData(QWidget* field) {
    const QScopedValueRollback committing(isCommitting_, true);
    QTreeView::commitData(field);
}

bool AssetTree::event(QEvent* event) {
    // Here Delete and F2 are for the asset, whatever they do elsewhere in the window.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        event->setAccepted(key->matches(QKeySequence::Delete) || key->key() == Qt::Key_F2);
    }
    return QTreeView::event(event);
}

void AssetTree::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Delete))
        actions_.remove->trigger();
    else
        QTreeView::keyPressEvent(event);
}

void AssetTree::contextMenuEvent(QContextMenuEvent* event) {
    QMenu::exec(QList{actions_.add} + menuActions_.mid(kAssetKindCount - 1), event->globalPos(), nullptr,
                this);
}

void AssetTree::dropEvent(QDropEvent* event) {
    const AssetId dragged = document_.current();
    const QModelIndex target = indexAt(event->position().toPoint());
    if (event->source() == this && AssetModel::kindAt(target) == dragged.kind) {
        const int gap =
            AssetModel::assetAt(target) ? target.row() + int(dropIndicatorPosition() == BelowItem) : 0;
        moveAsset(document_, dragged, gap > dragged.index ? gap - 1 : gap);
    }
    // The document has moved the asset, so the view must move nothing.
    event->setDropAction(Qt::IgnoreAction);
    stopAutoScroll();
    setState(NoState);
    viewport()->update();
}

} // namespace brick::editor
