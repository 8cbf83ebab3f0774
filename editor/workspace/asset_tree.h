#pragma once

#include "editor/document/document.h"

#include <QTreeView>

namespace brick::editor {

class AssetModel;

/// The list of assets. Its current row is the document's current asset.
class AssetTree : public QTreeView {
    Q_OBJECT

public:
    explicit AssetTree(Document& document);

    /// For a tool bar: add one of the kind in hand, duplicate, delete, up and down.
    const QList<QAction*>& toolActions() const { return toolActions_; }
    const QList<QAction*>& menuActions() const { return menuActions_; }

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void commitData(QWidget* field) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    void makeActions();
    void enableActions();
    void followDocument();

    Document& document_;
    AssetModel* model_ = nullptr;
    bool isCommitting_ = false;
    /// The view then picks another row by itself, which is no choice of the designer.
    bool isRemovingRows_ = false;
    QList<QAction*> toolActions_;
    QList<QAction*> menuActions_;
    struct {
        QAction *add, *duplicate, *remove, *up, *down, *rename;
    } actions_{};
};

} // namespace brick::editor
