#pragma once

#include <QStyledItemDelegate>

namespace brick::editor {

class AssetModel;

/// Paints a group's title and count, or an asset's thumbnail, name and marks.
class AssetDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    AssetDelegate(const AssetModel& model, QObject* parent) : QStyledItemDelegate(parent), model_(model) {}

    /// Known without drawing any thumbnail.
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* field, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;

private:
    const AssetModel& model_;
};

} // namespace brick::editor
