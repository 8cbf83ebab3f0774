#include "app/window/pages.h"

#include "app/window/notice_bar.h"
#include "app/window/play/phone_notices.h"
#include "app/window/play/play_page.h"
#include "support/theme/widgets.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QStackedWidget>
#include <QTabBar>
#include <QVBoxLayout>

namespace brick::app {
namespace {

/// No taller than the menus beside it.
class PageTabs : public QTabBar {
    QSize tabSizeHint(int index) const override {
        return {fontMetrics().horizontalAdvance(tabText(index)) + 20, fontMetrics().height() + 12};
    }
};

} // namespace

Pages::Pages(QMainWindow& window, QMenu& menu)
    : menu_(menu), column_(new QVBoxLayout(this)), stack_(new QStackedWidget), tabs_(new PageTabs) {
    column_->setContentsMargins({});
    column_->setSpacing(0);
    column_->addWidget(stack_, 1);
    window.setCentralWidget(this);

    tabs_->setAccessibleName(tr("Pages"));
    tabs_->setFocusPolicy(Qt::NoFocus);
    theme::setPrimary(*tabs_);
    tabs_->setDrawBase(false);
    tabs_->setUsesScrollButtons(false);
    window.menuBar()->setCornerWidget(tabs_);
    connect(tabs_, &QTabBar::currentChanged, this, &Pages::open);
}

void Pages::add(const QString& title, std::function<QWidget*()> build) {
    const QSignalBlocker quiet(tabs_);
    const int index = tabs_->addTab(title);
    pages_.push_back({std::move(build)});
    menu_.addAction(title, Qt::CTRL | Qt::Key(Qt::Key_0 + index), this, [this, index] { open(index); });
}

void Pages::open(int index) {
    QStringList unread;
    if (index != current_) {
        emit aboutToChange();
        unread = takeUnreadNotices();
    }
    Page& opened = pages_[index];
    if (opened.widget == nullptr) {
        opened.widget = opened.build();
        stack_->addWidget(opened.widget);
    }
    // A hidden page must not hold the window at its own least size.
    for (const Page& page : pages_) {
        const auto policy = &page == &opened ? QSizePolicy::Preferred : QSizePolicy::Ignored;
        if (page.widget != nullptr)
            page.widget->setSizePolicy(policy, policy);
    }
    stack_->setCurrentWidget(opened.widget);
    opened.widget->setFocus();
    const QSignalBlocker quiet(tabs_);
    tabs_->setCurrentIndex(index);
    if (std::exchange(current_, index) != index)
        emit changed(index);
    for (const QString& message : std::as_const(unread))
        tell(message);
}

QWidget* Pages::currentWidget() const {
    return stack_->currentWidget();
}

QWidget& Pages::tabs() const {
    return *tabs_;
}

void Pages::addBar(QWidget* bar) {
    column_->insertWidget(0, bar);
}

QStringList Pages::takeUnreadNotices() {
    if (auto* play = qobject_cast<PlayPage*>(currentWidget()))
        return play->notices().takeUnread();
    if (notice_ == nullptr || notice_->isHidden())
        return {};
    notice_->hide();
    return notice_->text().split(u'\n');
}

void Pages::tell(const QString& message) {
    if (auto* play = qobject_cast<PlayPage*>(currentWidget()))
        return play->notices().tell(message);
    if (notice_ == nullptr)
        notice_ = new NoticeBar(*this);
    notice_->tell(message);
}

} // namespace brick::app
