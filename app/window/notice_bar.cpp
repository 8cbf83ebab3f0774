#include "app/window/notice_bar.h"

#include <QPushButton>

namespace brick::app {

NoticeBar::NoticeBar(QWidget* parent) : Notice(theme::Tone::Info, parent) {
    setAccessibleName(tr("Notice"));
    connect(addButton(tr("Dismiss")), &QPushButton::clicked, this, &QWidget::hide);
}

void NoticeBar::tell(const QString& message) {
    constexpr qsizetype kMostMessages = 4;
    QStringList messages = isHidden() ? QStringList() : text().split(u'\n', Qt::SkipEmptyParts);
    messages.removeAll(message);
    messages += message;
    setText(messages.last(std::min(messages.size(), kMostMessages)).join(u'\n'));
    show();
}

} // namespace brick::app
