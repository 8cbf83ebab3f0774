#pragma once

#include "editor/document/document.h"

#include <QAbstractItemModel>

namespace brick::editor {

/// The pack as a tree: a row for the pack itself, then a row for each kind with its assets under it.
class AssetModel : public QAbstractItemModel {
    Q_OBJECT

public:
    AssetModel(Document& document, QObject* parent);

    /// None for a kind's own row.
    static std::optional<AssetId> assetAt(const QModelIndex& index);
    static AssetKind kindAt(const QModelIndex& index);
    QModelIndex indexOf(AssetId asset) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return 1; }
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }

private:
    void refresh();
    template <class Content>
    void refreshList(const Assets<Content>& next);

    Document& document_;
    /// The pack as the views know it. It trails the document's only within refresh().
    Pack shown_;
    Palette colours_;
};

} // namespace brick::editor
