#pragma once

#include "editor/workspace/asset_model.h"

#include <QTreeView>

#include <set>

namespace brick::editor {

/// The list of assets. Its current row is the document's current asset, and more may be selected with it.
class AssetTree : public QTreeView {
    Q_OBJECT

public:
    explicit AssetTree(Document& document);

    void setSearch(const QString& text);
    /// In the order of the pack, and never the pack itself.
    QList<AssetId> selectedAssets() const;
    void select(const QList<AssetId>& assets);
    /// The kind of the current row, be it an asset or a group.
    AssetKind currentKind() const { return model_->groupAt(currentIndex()).kind; }
    /// The selected assets of one group, moved past the asset that is `rows` above or below them.
    bool canMoveSelection(int rows) const { return placeAfterMove(rows).has_value(); }
    void moveSelection(int rows);
    void renameCurrent();
    /// Opens the first asset that the search has found.
    void openFirst();

    QSize minimumSizeHint() const override { return {150, 80}; }

signals:
    /// Which assets are selected, or what they are, may have changed.
    void selectionEdited();
    /// By a plain click or by Enter.
    void assetPicked();
    void deletePressed();
    /// By another program, on an asset that a file can replace.
    void dataDropped(const QMimeData* data, brick::AssetId asset);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void drawBranches(QPainter* /*painter*/, const QRect& /*rect*/,
                      const QModelIndex& /*index*/) const override {}
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void commitData(QWidget* field) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    void followPack();
    void followCurrent();
    void showOpenGroups();
    void noteFolding(const QModelIndex& group, bool isOpen);
    std::optional<int> placeAfterMove(int rows) const;

    Document& document_;
    AssetModel* model_;
    /// Those that the designer has opened.
    std::set<AssetModel::Group> openGroups_;
    /// Opened to show the current asset, and folded again when that is in another group.
    std::optional<AssetModel::Group> visitedGroup_;
    /// The asset that another program's drag would replace.
    std::optional<AssetId> dropTarget_;
    bool isCommitting_ = false;
    /// The view is then catching up with the document, which is no choice of the designer.
    bool isFollowing_ = false;
};

} // namespace brick::editor
