#pragma once

#include "editor/document/document.h"
#include "editor/workspace/asset_marks.h"

#include <QAbstractItemModel>

namespace brick::editor {

/// The pack as a tree: a row for the pack itself, then groups with their assets under them.
class AssetModel : public QAbstractItemModel {
    Q_OBJECT

public:
    /// Each kind has a group, but the mazes that only stages play have one of their own.
    struct Group {
        AssetKind kind = AssetKind::Info;
        bool isStageMazes = false;

        friend auto operator<=>(Group, Group) = default;
    };

    AssetModel(const Document& document, QObject* parent);

    /// Catches up with the document. The model is reset if rows come, go or change groups.
    void refresh();
    /// Lists only the assets that have each of these words in their name, their kind or their marks.
    void setSearch(const QString& text);
    bool isSearching() const { return !searchWords_.isEmpty(); }

    /// None for a group's own row.
    std::optional<AssetId> assetAt(const QModelIndex& index) const;
    Group groupAt(const QModelIndex& index) const;
    /// Invalid if the search leaves it out.
    QModelIndex indexOf(AssetId asset) const;
    AssetMarks marksOf(AssetId asset) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return 1; }
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }

signals:
    void renameRequested(brick::AssetId asset, const QString& name);

private:
    struct Rows {
        Group group;
        /// The assets' places in the pack's list.
        QList<int> places;

        friend bool operator==(const Rows&, const Rows&) = default;
    };

    QList<Rows> wantedRows() const;
    bool matchesSearch(AssetId asset) const;
    /// The marks, in words.
    QStringList describe(AssetId asset) const;
    void announceChanges(const Pack& before, bool isRecoloured);

    const Document& document_;
    /// The pack as the views know it.
    Pack shown_;
    Palette colours_;
    QList<Rows> rows_;
    QStringList searchWords_;
    /// Made when a row first needs it.
    mutable std::optional<AssetMarker> marker_;
};

} // namespace brick::editor
