#include "editor/widgets/fold_page.h"

#include <QBoxLayout>
#include <QEvent>

namespace brick::editor {
namespace {

constexpr int kFoldGap = 2;

} // namespace

FoldPage::FoldPage() : row_(new QHBoxLayout) {
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(row_);
    layout->addStretch(1);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setWidget(content);
}

void FoldPage::add(QWidget* fold, Column column) {
    QBoxLayout*& stack = columns_[int(column)];
    if (stack == nullptr) {
        stack = new QVBoxLayout;
        stack->setSpacing(kFoldGap);
        stack->addStretch(1);
        row_->insertLayout(column == Column::First ? 0 : -1, stack, 1);
    }
    stack->insertWidget(stack->count() - 1, fold);
}

QSize FoldPage::sizeHint() const {
    const QSize hint = widget()->sizeHint();
    return {hint.width(), widget()->hasHeightForWidth() ? widget()->heightForWidth(width()) : hint.height()};
}

void FoldPage::resizeEvent(QResizeEvent* event) {
    const bool isWide = width() >= 40 * fontMetrics().height();
    row_->setDirection(isWide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    row_->setSpacing(isWide ? 8 : kFoldGap);
    for (int column = 0; column < row_->count(); ++column)
        row_->setStretch(column, int(isWide));
    QScrollArea::resizeEvent(event);
}

bool FoldPage::eventFilter(QObject* watched, QEvent* event) {
    if (watched == widget() && event->type() == QEvent::LayoutRequest)
        updateGeometry();
    return QScrollArea::eventFilter(watched, event);
}

} // namespace brick::editor
