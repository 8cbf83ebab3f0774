#include "app/window/notice_bar.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace brick::app {

NoticeBar::NoticeBar(QWidget* parent) : QFrame(parent), label_(new QLabel) {
    setAccessibleName(tr("Notice"));
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::ToolTipBase);
    label_->setForegroundRole(QPalette::ToolTipText);
    label_->setTextFormat(Qt::PlainText);
    label_->setWordWrap(true);
    // A long path must not widen the window.
    label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* dismiss = new QPushButton(tr("Dismiss"));
    dismiss->setFocusPolicy(Qt::TabFocus);
    connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);

    auto* row = new QHBoxLayout(this);
    row->addWidget(label_, 1);
    row->addWidget(dismiss, 0, Qt::AlignTop);
}

void NoticeBar::tell(const QString& message) {
    constexpr qsizetype kMostMessages = 4;
    QStringList messages = isHidden() ? QStringList() : label_->text().split(u'\n', Qt::SkipEmptyParts);
    messages.removeAll(message);
    messages += message;
    label_->setText(messages.last(std::min(messages.size(), kMostMessages)).join(u'\n'));
    show();
}

} // namespace brick::app
