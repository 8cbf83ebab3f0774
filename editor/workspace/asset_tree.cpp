#include "editor/workspace/asset_tree.h"

#include "editor/workspace/asset_commands.h"
#include "editor/workspace/asset_delegate.h"
#include "support/theme/theme.h"

#include <QDropEvent>
#include <QGuiApplication>
#include <QMimeData>
#include <QPainter>
#include <QScopedValueRollback>

namespace brick::editor {

AssetTree::AssetTree(Document& document) : document_(document), model_(new AssetModel(document, nullptr)) {
    // Not sooner: a new child is an event, and event() reads members that come after model_.
    model_->setParent(this);
    setAccessibleName(tr("Assets"));
    setStatusTip(tr("Choose an asset to edit. Ctrl or Shift selects more, and dragging reorders them."));
    setFrameShape(NoFrame);
    setHeaderHidden(true);
    setIndentation(0);
    setItemDelegate(new AssetDelegate(*model_, this));
    setSelectionMode(ExtendedSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setEditTriggers(DoubleClicked | EditKeyPressed);
    setExpandsOnDoubleClick(false);
    setDragDropMode(InternalMove);
    setModel(model_);

    connect(model_, &AssetModel::modelReset, this, &AssetTree::showOpenGroups);
    connect(model_, &AssetModel::renameRequested, this,
            [this](AssetId asset, const QString& name) { renameAsset(document_, asset, name); });
    connect(this, &QTreeView::expanded, this, [this](const QModelIndex& group) { noteFolding(group, true); });
    connect(this, &QTreeView::collapsed, this,
            [this](const QModelIndex& group) { noteFolding(group, false); });
    connect(this, &QTreeView::clicked, this,
            [this](const QModelIndex& index) { setExpanded(index, !isExpanded(index)); });
    const auto pick = [this](const QModelIndex& index) {
        if (index.parent().isValid() && !isPersistentEditorOpen(index) && selectedIndexes().size() == 1 &&
            (QGuiApplication::keyboardModifiers() & (Qt::CTRL | Qt::SHIFT).toInt()) == 0)
            emit assetPicked();
    };
    connect(this, &QTreeView::activated, this, pick);
    connect(this, &QTreeView::clicked, this, pick);
    connect(&document, &Document::changed, this, [this] {
        // A name that is being typed must not land on whatever takes its row.
        if (QWidget* field = indexWidget(currentIndex()); field != nullptr && !isCommitting_)
            closeEditor(field, QAbstractItemDelegate::NoHint);
        followPack();
    });
    connect(&document, &Document::selectionChanged, this, &AssetTree::followPack);
    followCurrent();
}

void AssetTree::setSearch(const QString& text) {
    const QScopedValueRollback following(isFollowing_, true);
    model_->setSearch(text);
    followCurrent();
}

void AssetTree::followPack() {
    const QScopedValueRollback following(isFollowing_, true);
    model_->refresh();
    followCurrent();
}

void AssetTree::followCurrent() {
    const QScopedValueRollback following(isFollowing_, true);
    if (const QModelIndex index = model_->indexOf(document_.current()); index != currentIndex()) {
        if (index.parent().isValid() && !model_->isSearching()) {
            visitedGroup_ = model_->groupAt(index);
            showOpenGroups();
        }
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    }
    emit selectionEdited();
}

void AssetTree::showOpenGroups() {
    for (int row = 1; row < model_->rowCount(); ++row) {
        const QModelIndex index = model_->index(row, 0);
        const AssetModel::Group group = model_->groupAt(index);
        setExpanded(index, model_->isSearching() || openGroups_.contains(group) || group == visitedGroup_);
    }
}

void AssetTree::noteFolding(const QModelIndex& group, bool isOpen) {
    if (isFollowing_ || model_->isSearching())
        return;
    if (isOpen) {
        openGroups_.insert(model_->groupAt(group));
        return;
    }
    openGroups_.erase(model_->groupAt(group));
    if (visitedGroup_ == model_->groupAt(group))
        visitedGroup_.reset();
}

QList<AssetId> AssetTree::selectedAssets() const {
    QList<AssetId> assets;
    for (const QModelIndex& index : selectionModel()->selectedIndexes())
        if (index.parent().isValid())
            assets += *model_->assetAt(index);
    std::ranges::sort(assets, {}, [](AssetId asset) { return std::pair(asset.kind, asset.index); });
    return assets;
}

void AssetTree::select(const QList<AssetId>& assets) {
    QItemSelection rows;
    for (const AssetId asset : assets)
        rows.select(model_->indexOf(asset), model_->indexOf(asset));
    if (!rows.isEmpty())
        selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
}

std::optional<int> AssetTree::placeAfterMove(int rows) const {
    const QList<AssetId> assets = selectedAssets();
    if (assets.isEmpty() || assets.first().kind != assets.last().kind)
        return std::nullopt;
    const QModelIndex end = model_->indexOf(rows < 0 ? assets.first() : assets.last());
    const auto passed = model_->assetAt(end.siblingAtRow(end.row() + rows));
    return passed ? std::optional(passed->index + int(rows > 0)) : std::nullopt;
}

void AssetTree::moveSelection(int rows) {
    if (const auto place = placeAfterMove(rows))
        select(moveAssets(document_, selectedAssets(), *place));
}

void AssetTree::renameCurrent() {
    if (currentIndex().flags().testFlag(Qt::ItemIsEditable))
        edit(currentIndex());
}

void AssetTree::openFirst() {
    if (model_->isSearching() && model_->rowCount() > 1)
        setCurrentIndex(model_->index(0, 0, model_->index(1, 0)));
}

void AssetTree::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTreeView::currentChanged(current, previous);
    if (const auto asset = model_->assetAt(current); asset && !isFollowing_)
        document_.setCurrent(*asset);
    emit selectionEdited();
}

void AssetTree::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTreeView::selectionChanged(selected, deselected);
    emit selectionEdited();
}

void AssetTree::commitData(QWidget* field) {
    const QScopedValueRollback committing(isCommitting_, true);
    QTreeView::commitData(field);
}

bool AssetTree::event(QEvent* event) {
    // Here these keys are for the assets, whatever they do elsewhere in the window.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool extendsSelection =
            key->modifiers() == Qt::ShiftModifier && (key->key() == Qt::Key_Up || key->key() == Qt::Key_Down);
        event->setAccepted(key->matches(QKeySequence::Delete) || key->matches(QKeySequence::SelectAll) ||
                           key->key() == Qt::Key_F2 || extendsSelection);
    }
    // With nothing current the view would pick its first row, and so leave the asset that is being edited.
    const QScopedValueRollback following(isFollowing_, isFollowing_ || event->type() == QEvent::FocusIn);
    return QTreeView::event(event);
}

void AssetTree::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Delete))
        emit deletePressed();
    else
        QTreeView::keyPressEvent(event);
}

void AssetTree::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    if (dropTarget_) {
        QPainter painter(viewport());
        theme::paintBox(painter, visualRect(model_->indexOf(*dropTarget_)), theme::kControlRadius,
                        Qt::transparent, palette().color(QPalette::Active, QPalette::Highlight), 2);
    }
    if (model_->rowCount() > 1)
        return;
    QPainter painter(viewport());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, tr("No asset matches"));
}

void AssetTree::dragEnterEvent(QDragEnterEvent* event) {
    event->source() == nullptr ? dragMoveEvent(event) : QTreeView::dragEnterEvent(event);
}

void AssetTree::dragMoveEvent(QDragMoveEvent* event) {
    if (event->source() != nullptr)
        return QTreeView::dragMoveEvent(event);
    const auto asset = model_->assetAt(indexAt(event->position().toPoint()));
    const bool isPack = event->mimeData()->urls().value(0).path().endsWith(u".brick", Qt::CaseInsensitive);
    dropTarget_ = asset && canBeImported(asset->kind) && !isPack ? asset : std::nullopt;
    viewport()->update();
    // Never a move, which would have the sender delete its file.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void AssetTree::dragLeaveEvent(QDragLeaveEvent* event) {
    dropTarget_.reset();
    QTreeView::dragLeaveEvent(event);
}

void AssetTree::dropEvent(QDropEvent* event) {
    if (event->source() == nullptr) {
        // What is not for an asset goes on to the window.
        event->setDropAction(Qt::CopyAction);
        event->setAccepted(dropTarget_.has_value());
        viewport()->update();
        if (const auto target = std::exchange(dropTarget_, std::nullopt))
            emit dataDropped(event->mimeData(), *target);
        return;
    }
    QList<AssetId> dragged = selectedAssets();
    const QModelIndex target = indexAt(event->position().toPoint());
    dragged.removeIf([&](AssetId asset) { return asset.kind != model_->groupAt(target).kind; });
    if (event->source() == this && !dragged.isEmpty()) {
        const auto beside = model_->assetAt(target);
        select(moveAssets(document_, dragged,
                          beside ? beside->index + int(dropIndicatorPosition() == BelowItem) : 0));
    }
    // The document has moved the assets, so the view must move nothing.
    event->setDropAction(Qt::IgnoreAction);
    stopAutoScroll();
    setState(NoState);
    viewport()->update();
}

} // namespace brick::editor
