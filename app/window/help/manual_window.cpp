#include "app/window/help/manual_window.h"

#include "editor/manual/manual_view.h"
#include "editor/widgets/actions.h"
#include "support/theme/widgets.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScreen>
#include <QShortcut>
#include <QToolButton>
#include <QTreeWidget>

namespace brick::app {

ManualWindow::ManualWindow(QWidget& parent)
    : QDialog(&parent), search_(new QLineEdit),
      nothingFound_(theme::makeMutedLabel(tr("No section has all of these words."))), list_(new QTreeWidget),
      view_(new editor::ManualView) {
    setWindowTitle(tr("Manual"));
    setWindowFlag(Qt::WindowMaximizeButtonHint);
    search_->setAccessibleName(tr("Search the manual"));
    search_->setPlaceholderText(tr("Search the manual"));
    search_->setClearButtonEnabled(true);
    list_->setAccessibleName(tr("Contents"));
    list_->setHeaderHidden(true);
    list_->setFrameShape(QFrame::NoFrame);
    list_->viewport()->setAutoFillBackground(false);
    list_->setFixedWidth(fontMetrics().averageCharWidth() * 38);
    list_->setIndentation(2 * theme::kGap);

    auto* back = new QToolButton;
    back->setAutoRaise(true);
    back->setDefaultAction(
        editor::makeAction(this, {"left", tr("Back"), QKeySequence::Back}, [this] { view_->goBack(); }));
    new QShortcut(QKeySequence::Find, this, this, [this] {
        search_->setFocus();
        search_->selectAll();
    });

    auto* top = new QHBoxLayout;
    top->addWidget(back);
    top->addWidget(search_);
    auto* side = new QVBoxLayout;
    side->setContentsMargins(theme::kGap, theme::kMargin, theme::kGap, theme::kGap);
    side->setSpacing(theme::kGap);
    side->addLayout(top);
    side->addWidget(nothingFound_);
    side->addWidget(list_);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addLayout(side);
    row->addWidget(view_, 1);

    connect(search_, &QLineEdit::textChanged, this, &ManualWindow::fillList);
    connect(list_, &QTreeWidget::currentItemChanged, this, &ManualWindow::openItem);
    connect(list_, &QTreeWidget::itemClicked, this, &ManualWindow::openItem);
    connect(view_, &editor::ManualView::moved, this, [this, back] {
        back->defaultAction()->setEnabled(view_->canGoBack());
        followView();
    });
    resize(QSize(1040, 760).boundedTo(screen()->availableSize() * 0.9));
    fillList();
    view_->open(manual_.first().address);
    search_->setFocus();
}

QStringList ManualWindow::words() const {
    return search_->text().split(u' ', Qt::SkipEmptyParts);
}

void ManualWindow::fillList() {
    const bool isSearch = !words().isEmpty();
    const QSignalBlocker quiet(list_);
    list_->clear();
    list_->setRootIsDecorated(!isSearch);
    QTreeWidgetItem* page = nullptr;
    for (const ManualSection& section : isSearch ? searchManual(manual_, words()) : manual_) {
        if (!isSearch && section.level > 2)
            continue;
        const bool isTop = isSearch || section.level == 1;
        auto* item = isTop ? page = new QTreeWidgetItem(list_) : new QTreeWidgetItem(page);
        const bool namesPage = isSearch && section.level > 1;
        item->setText(0, namesPage ? tr("%1 (%2)").arg(section.title, section.pageTitle) : section.title);
        item->setToolTip(0, item->text(0).toHtmlEscaped());
        item->setSizeHint(0, {0, fontMetrics().height() + theme::kMargin});
        item->setData(0, Qt::UserRole, section.address);
    }
    nothingFound_->setVisible(list_->topLevelItemCount() == 0);
    if (!isSearch)
        followView();
}

void ManualWindow::openItem(const QTreeWidgetItem* item) {
    if (item != nullptr)
        view_->open(item->data(0, Qt::UserRole).toUrl(), words());
}

void ManualWindow::followView() {
    QTreeWidgetItem* nearest = nullptr;
    for (QTreeWidgetItemIterator item(list_); *item != nullptr; ++item) {
        const QUrl address = (*item)->data(0, Qt::UserRole).toUrl();
        if (address == view_->address() || (nearest == nullptr && address == QUrl(view_->address().path())))
            nearest = *item;
    }
    const QSignalBlocker quiet(list_);
    list_->setCurrentItem(nearest);
}

void ManualWindow::keyPressEvent(QKeyEvent* event) {
    // Keys that the search field passes on go through what it found.
    const bool isNext =
        event->key() == Qt::Key_Down || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!search_->hasFocus() || (!isNext && event->key() != Qt::Key_Up))
        return QDialog::keyPressEvent(event);
    QTreeWidgetItem* current = list_->currentItem();
    if (QTreeWidgetItem* next = current == nullptr ? list_->topLevelItem(0)
                                : isNext           ? list_->itemBelow(current)
                                                   : list_->itemAbove(current))
        list_->setCurrentItem(next);
}

} // namespace brick::app
