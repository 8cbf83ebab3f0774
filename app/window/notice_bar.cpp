#include "app/window/notice_bar.h"

#include <QEvent>
#include <QPushButton>

namespace brick::app {

NoticeBar::NoticeBar(QWidget& parent) : Notice(theme::Tone::Info, &parent) {
    setAccessibleName(tr("Notice"));
    connect(addButton(tr("Dismiss")), &QPushButton::clicked, this, &QWidget::hide);
    parent.installEventFilter(this);
}

void NoticeBar::tell(const QString& message) {
    constexpr qsizetype kMostMessages = 4;
    QStringList messages = isHidden() ? QStringList() : text().split(u'\n', Qt::SkipEmptyParts);
    messages.removeAll(message);
    messages += message;
    setText(messages.last(std::min(messages.size(), kMostMessages)).join(u'\n'));
    place();
    raise();
    show();
}

bool NoticeBar::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

void NoticeBar::place() {
    const QSize room = parentWidget()->size();
    const int height = heightForWidth(room.width());
    setGeometry(0, room.height() - height, room.width(), height);
}

} // namespace brick::app
