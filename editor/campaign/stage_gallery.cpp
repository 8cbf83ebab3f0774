#include "editor/campaign/stage_gallery.h"

#include "core/snake/board_painter.h"
#include "core/snake/solver/solution.h"
#include "editor/widgets/icons.h"
#include "support/literals.h"

#include <QDropEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace brick::editor {
namespace {

constexpr QSize kBoardDots(snake::kBoardArea.width, snake::kBoardArea.height);
constexpr int kSmallestBoardScale = 2;
constexpr int kLargestBoardScale = 5;
constexpr int kEntryPadding = 7;

/// What an entry needs beyond its picture.
QSize roomRoundBoard(const QFontMetrics& metrics) {
    return {2 * kEntryPadding, 2 * kEntryPadding + 2 * metrics.lineSpacing() + 9};
}

} // namespace

class StageGallery::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(StageGallery& gallery) : QStyledItemDelegate(&gallery), gallery_(gallery) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        // The pictures are as large as they can be with every stage in sight. The view wraps as if it had a
        // scroll bar.
        const QSize room =
            gallery_.maximumViewportSize() - QSize(gallery_.verticalScrollBar()->sizeHint().width() + 4, 0);
        for (int scale = kLargestBoardScale;; --scale) {
            const QSize entry = scale * kBoardDots + roomRoundBoard(option.fontMetrics);
            const int inSight = (room.width() / entry.width()) * (room.height() / entry.height());
            if (inSight >= gallery_.count() || scale == kSmallestBoardScale)
                return entry;
        }
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Entry entry = gallery_.entries_.value(index.row());
        const QPalette& colours = option.palette;
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected)) {
            const QColor accent = colours.color(QPalette::Active, QPalette::Highlight);
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(QPen(accent, 2));
            painter->setBrush(faded(accent, 35));
            painter->drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 5, 5);
        }
        const QRect board(option.rect.topLeft() + QPoint(kEntryPadding, kEntryPadding),
                          option.rect.size() - roomRoundBoard(option.fontMetrics));
        if (entry.board.isNull())
            painter->fillRect(board, QBrush(colours.color(QPalette::Mid), Qt::BDiagPattern));
        painter->setRenderHint(QPainter::SmoothPixmapTransform, false);
        painter->drawImage(board, entry.board);

        // The difficulty, as a row of ten marks under the picture.
        const int pitch = board.width() / solver::kHardest;
        for (int mark = 0; mark < solver::kHardest; ++mark)
            painter->fillRect(board.left() + mark * pitch, board.bottom() + 3, pitch - 1, 4,
                              mark < entry.difficulty ? entry.verdictColour : QColor(128, 128, 128, 60));

        const QFontMetrics& metrics = option.fontMetrics;
        QRect line(board.left(), board.bottom() + 9, board.width(), metrics.lineSpacing());
        painter->setPen(colours.color(QPalette::Text));
        painter->drawText(line, 0,
                          metrics.elidedText(u"%1. %2"_s.arg(index.row() + 1).arg(entry.name), Qt::ElideRight,
                                             line.width()));
        line.translate(0, line.height());
        painter->setPen(colours.color(QPalette::PlaceholderText));
        painter->drawText(line, Qt::AlignRight, entry.playtest);
        painter->setPen(entry.verdictColour);
        painter->drawText(line, 0,
                          metrics.elidedText(entry.verdict, Qt::ElideRight,
                                             line.width() - metrics.horizontalAdvance(entry.playtest)));
        painter->restore();
    }

private:
    const StageGallery& gallery_;
};

StageGallery::StageGallery() {
    setAccessibleName(tr("Stages"));
    setStatusTip(tr("Drag a stage to move it. Double-click opens it."));
    setItemDelegate(new Delegate(*this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setDragDropMode(InternalMove);
    setDropIndicatorShown(false);
}

void StageGallery::setEntries(const QList<Entry>& entries) {
    entries_ = entries;
    while (count() > entries.size())
        delete takeItem(count() - 1);
    for (int row = 0; row < entries.size(); ++row) {
        if (row == count())
            addItem(QString());
        item(row)->setText(entries[row].name);
        item(row)->setData(Qt::AccessibleDescriptionRole, entries[row].verdict);
    }
    viewport()->update();
}

int StageGallery::gapAt(QPoint position) const {
    for (int row = 0; row < count(); ++row) {
        const QRect box = visualItemRect(item(row));
        if (position.y() < box.top() || (position.y() <= box.bottom() && position.x() < box.center().x()))
            return row;
    }
    return count();
}

void StageGallery::dragMoveEvent(QDragMoveEvent* event) {
    QListWidget::dragMoveEvent(event);
    event->setAccepted(event->source() == this);
    dropGap_ = gapAt(event->position().toPoint());
    viewport()->update();
}

void StageGallery::dropEvent(QDropEvent* event) {
    const int gap = gapAt(event->position().toPoint());
    // If the drop counted as a move, the view would then remove the row by itself.
    event->setDropAction(Qt::IgnoreAction);
    event->accept();
    stopAutoScroll();
    setState(NoState);
    viewport()->update();
    emit moveRequested(currentRow(), gap > currentRow() ? gap - 1 : gap);
}

void StageGallery::resizeEvent(QResizeEvent* event) {
    QListWidget::resizeEvent(event);
    // By itself the view would follow only a change of width.
    scheduleDelayedItemsLayout();
}

void StageGallery::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    QPainter painter(viewport());
    if (count() == 0) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("Add a stage to begin."));
    } else if (state() == DraggingState) {
        const QRect box = visualItemRect(item(std::min(dropGap_, count() - 1)));
        painter.fillRect(dropGap_ < count() ? box.left() : box.right() - 2, box.top(), 3, box.height(),
                         palette().highlight());
    }
}

} // namespace brick::editor
