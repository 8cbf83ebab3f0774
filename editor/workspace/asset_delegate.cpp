#include "editor/workspace/asset_delegate.h"

#include "editor/widgets/fold.h"
#include "editor/widgets/icons.h"
#include "editor/workspace/asset_model.h"
#include "editor/workspace/thumbnails.h"

#include <QPainter>

namespace brick::editor {
namespace {

constexpr int kRowPadding = 6;
constexpr int kArrowRoom = 20;

QFont smallFont(QFont font) {
    font.setPointSizeF(font.pointSizeF() * 0.85);
    return font;
}

void drawElided(QPainter& painter, const QRect& room, const QString& text) {
    painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, room.width()));
}

/// Writes at the right end of `room`, and takes that part away from it.
void drawAtEnd(QPainter& painter, QRect& room, const QString& text) {
    painter.drawText(room, Qt::AlignVCenter | Qt::AlignRight, text);
    room.setRight(room.right() - painter.fontMetrics().horizontalAdvance(text) - kRowPadding);
}

} // namespace

QSize AssetDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const int line = option.fontMetrics.height();
    const auto asset = model_.assetAt(index);
    if (!asset)
        return {0, line + 6};
    const bool mayHavePurpose =
        asset->kind == AssetKind::Sprite || asset->kind == AssetKind::Tune || asset->kind == AssetKind::Stage;
    return {0, std::max(kThumbnailSize.height() + 4, mayHavePurpose ? 2 * line + 2 : line)};
}

void AssetDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const {
    const QPalette& colours = option.palette;
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    const QColor ink = colours.color(isSelected ? QPalette::HighlightedText : QPalette::Text);
    const QColor muted = isSelected ? ink : colours.color(QPalette::PlaceholderText);
    painter->save();
    if (isSelected)
        painter->fillRect(option.rect, colours.highlight());
    if (option.state.testFlag(QStyle::State_HasFocus)) {
        painter->setPen(QPen(ink, 1, Qt::DotLine));
        painter->drawRect(option.rect.adjusted(1, 1, -2, -2));
    }

    QRect room = option.rect.adjusted(kRowPadding, 0, -kRowPadding, 0);
    const auto asset = model_.assetAt(index);
    if (!asset) {
        const int count = model_.rowCount(index);
        if (count > 0)
            paintFoldArrow(*painter, QPointF(room.left() + 5, QRectF(room).center().y()),
                           option.state.testFlag(QStyle::State_Open), muted);
        room.setLeft(option.rect.left() + kArrowRoom);
        painter->setPen(muted);
        drawAtEnd(*painter, room, QString::number(count));
        QFont bold = option.font;
        bold.setBold(true);
        painter->setFont(bold);
        painter->setPen(count > 0 ? ink : muted);
        drawElided(*painter, room, index.data().toString());
        painter->restore();
        return;
    }

    const AssetMarks marks = model_.marksOf(*asset);
    const auto mode = isSelected ? QIcon::Selected : QIcon::Normal;
    const QRect thumbnail(room.left(), room.top(), kThumbnailSize.width(), room.height());
    index.data(Qt::DecorationRole)
        .value<QIcon>()
        .paint(painter, QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, kThumbnailSize, thumbnail),
               Qt::AlignCenter, mode);
    room.setLeft(thumbnail.right() + 1 + kRowPadding);
    if (marks.isDefault) {
        constexpr int kStar = 14;
        icon("star", kWarningColour)
            .paint(painter, {room.right() - kStar, room.top(), kStar, room.height()}, Qt::AlignCenter, mode);
        room.setRight(room.right() - kStar - 2);
    }
    if (!marks.linkedFile.isEmpty()) {
        constexpr int kLink = 14;
        icon("derive").paint(painter, {room.right() - kLink, room.top(), kLink, room.height()},
                             Qt::AlignCenter, mode);
        room.setRight(room.right() - kLink - 2);
    }
    painter->setFont(smallFont(option.font));
    painter->setPen(muted);
    if (!marks.purpose.isEmpty()) {
        drawElided(*painter, room.adjusted(0, room.height() / 2, 0, -1), marks.purpose);
        room.adjust(0, 1, 0, -room.height() / 2 + 1);
    }
    if (marks.isUnused)
        drawAtEnd(*painter, room, tr("unused"));
    QFont name = option.font;
    name.setItalic(marks.isUnused);
    painter->setFont(name);
    painter->setPen(marks.isUnused ? muted : ink);
    drawElided(*painter, room, index.data().toString());
    painter->restore();
}

void AssetDelegate::updateEditorGeometry(QWidget* field, const QStyleOptionViewItem& option,
                                         const QModelIndex& /*index*/) const {
    field->setGeometry(option.rect.adjusted(kRowPadding + kThumbnailSize.width() + 2, 0, 0, 0));
}

} // namespace brick::editor
