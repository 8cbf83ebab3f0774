#include "editor/sprite/frame_strip.h"

#include "editor/sprite/sprite_edits.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/pictures.h"
#include "support/theme/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace brick::editor {
namespace {

constexpr int kFramePadding = 3;
constexpr int kFrameTimeRole = Qt::UserRole;

QIcon frameThumbnail(const Picture& frame, const Palette& colours, QSize size, bool isLinked) {
    QPixmap tile = tileOf(imageOf(frame, colours), size, toQColor(colours.paper));
    if (isLinked) {
        const QRect badge(size.width() - 14, size.height() - 14, 14, 14);
        QPainter painter(&tile);
        painter.fillRect(badge, Qt::white);
        icon("derive", Qt::black).paint(&painter, badge.adjusted(1, 1, -1, -1));
    }
    return untinted(tile);
}

QFont captionFont(QFont font) {
    font.setPointSizeF(font.pointSizeF() * 0.85);
    return font;
}

/// A thumbnail over its name and its time. The chosen frames share a band of the accent.
class FrameDelegate final : public QStyledItemDelegate {
public:
    explicit FrameDelegate(QListWidget& strip) : QStyledItemDelegate(&strip), strip_(strip) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QFontMetrics metrics(captionFont(option.font));
        const QString time = index.data(kFrameTimeRole).toString();
        const int text =
            metrics.horizontalAdvance(index.data().toString() + time) + (time.isEmpty() ? 2 : 10);
        return {std::max(strip_.iconSize().width(), text) + 2 * kFramePadding,
                strip_.iconSize().height() + metrics.height() + kFramePadding + 1};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QPalette& colours = option.palette;
        const QColor accent = colours.color(QPalette::Active, QPalette::Highlight);
        const bool isCurrent = index == strip_.currentIndex();
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, theme::mix(colours.color(QPalette::Base), accent, 0.35));
        if (isCurrent)
            theme::paintBox(*painter, option.rect, 3, accent);
        QRect room = option.rect.adjusted(kFramePadding, kFramePadding, -kFramePadding, 0);
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, {room.topLeft(), QSize(room.width(), strip_.iconSize().height())});
        room.adjust(1, strip_.iconSize().height(), -1, 0);
        const QString time = index.data(kFrameTimeRole).toString();
        painter->setFont(captionFont(option.font));
        painter->setPen(
            colours.color(QPalette::Active, isCurrent ? QPalette::HighlightedText : QPalette::Text));
        painter->drawText(room, time.isEmpty() ? Qt::AlignHCenter : Qt::AlignLeft, index.data().toString());
        if (!option.state.testFlag(QStyle::State_Selected))
            painter->setPen(colours.color(QPalette::PlaceholderText));
        painter->drawText(room, Qt::AlignRight, time);
        painter->restore();
    }

private:
    QListWidget& strip_;
};

} // namespace

FrameStrip::FrameStrip() {
    setAccessibleName(tr("Frames"));
    // A click leaves the keyboard with the grid, so that Delete goes on erasing dots.
    setFocusPolicy(Qt::TabFocus);
    setFlow(LeftToRight);
    setItemDelegate(new FrameDelegate(*this));
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setThumbnailHeight(Canvas::kHeight);
    connect(this, &QListWidget::itemSelectionChanged, this, &FrameStrip::announceChoice);
    connect(this, &QListWidget::currentRowChanged, this, [this] {
        if (currentItem() != nullptr && currentItem()->isSelected())
            announceChoice();
    });
}

void FrameStrip::setThumbnailHeight(int height) {
    thumbnailHeight_ = height;
    setFixedHeight(height + QFontMetrics(captionFont(font())).height() + kFramePadding + 1 +
                   horizontalScrollBar()->sizeHint().height() + 2 * frameWidth());
}

void FrameStrip::showFrames(const SpriteArt& art, const Palette& colours, const QList<int>& chosen) {
    const QSignalBlocker silence(this);
    const Rect bounds = art.frames.first().bounds();
    const QSize size(
        std::clamp(thumbnailHeight_ * bounds.width / bounds.height, thumbnailHeight_, 2 * thumbnailHeight_),
        thumbnailHeight_);
    if (colours != colours_ || size != iconSize() || hasFourSides(infoOf(art.role).layout))
        shown_.clear();
    setIconSize(size);
    while (count() > art.frames.size())
        delete item(count() - 1);
    for (int frame = 0; frame < art.frames.size(); ++frame) {
        QListWidgetItem* entry = frame < count() ? item(frame) : new QListWidgetItem(this);
        const bool isLinked = isDerived(art, frame);
        entry->setText(labelOf(art, frame));
        entry->setData(kFrameTimeRole,
                       art.frameTimes.isEmpty() ? QString() : tr("%1 ms").arg(art.frameTimes[frame]));
        entry->setToolTip(isLinked ? tr("Follows the first frame until you draw on it") : QString());
        if (frame >= shown_.size() || shown_[frame] != art.frames[frame])
            entry->setIcon(
                frameThumbnail(dithered(art.frames[frame], usualOrigin(art)), colours, size, isLinked));
    }
    shown_ = art.frames;
    colours_ = colours;
    // The view is then in the middle of a click or a drag, whose selection it is still building.
    if (isAnnouncing_)
        return;
    QItemSelection rows;
    for (const int frame : chosen)
        rows.select(model()->index(frame, 0), model()->index(frame, 0));
    if (currentRow() != chosen.first())
        setCurrentRow(chosen.first());
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
}

void FrameStrip::announceChoice() {
    QList<int> frames;
    for (int row = 0; row < count(); ++row)
        if (item(row)->isSelected())
            frames.insert(row == currentRow() ? 0 : frames.size(), row);
    // If the current frame has just been taken out of the choice, the view must follow to another.
    const QScopedValueRollback announcing(isAnnouncing_, frames.value(0, -1) == currentRow());
    emit framesChosen(frames.isEmpty() ? QList{std::max(currentRow(), 0)} : frames);
}

bool FrameStrip::event(QEvent* event) {
    // Here these keys are for the frames, and not for the dots.
    if (event->type() == QEvent::ShortcutOverride && selectionMode() == ExtendedSelection) {
        const auto* key = static_cast<QKeyEvent*>(event);
        event->setAccepted(key->matches(QKeySequence::SelectAll) || key->matches(QKeySequence::Delete));
    }
    return QListWidget::event(event);
}

void FrameStrip::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Delete))
        emit deletePressed();
    else
        QListWidget::keyPressEvent(event);
}

void FrameStrip::mousePressEvent(QMouseEvent* event) {
    if (indexAt(event->position().toPoint()).isValid())
        QListWidget::mousePressEvent(event);
}

QString FrameStrip::labelOf(const SpriteArt& art, int frame) {
    switch (infoOf(art.role).layout) {
    case FrameLayout::Headings:
        return std::array{tr("Right"), tr("Down"), tr("Left"), tr("Up")}[frame];
    case FrameLayout::Corners:
        return std::array{tr("Top left"), tr("Top right"), tr("Bottom right"), tr("Bottom left")}[frame];
    case FrameLayout::Glyphs:
        return art.characters[frame] == u' ' ? tr("Space") : art.characters[frame];
    default:
        return QString::number(frame + 1);
    }
}

} // namespace brick::editor
