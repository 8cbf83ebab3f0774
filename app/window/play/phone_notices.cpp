#include "app/window/play/phone_notices.h"

#include "support/literals.h"
#include "support/theme/theme.h"

#include <QLabel>
#include <QMessageBox>
#include <QPainter>
#include <QToolButton>

namespace brick::app {
namespace {

/// Leaves room for the stripe.
constexpr int kTextIndent = 22;

} // namespace

PhoneNotices::PhoneNotices(QWidget* parent)
    : QWidget(parent), label_(new QLabel(this)), more_(new QToolButton(this)),
      dismiss_(new QToolButton(this)) {
    setAccessibleName(tr("Notice"));
    setPalette(theme::palette(true));
    setCursor(Qt::ArrowCursor);
    // A click on it is no swipe.
    setAttribute(Qt::WA_NoMousePropagation);
    label_->setTextFormat(Qt::PlainText);
    label_->setWordWrap(true);
    label_->setAlignment(Qt::AlignTop);
    more_->setText(tr("More"));
    dismiss_->setText(u"×"_s);
    dismiss_->setAccessibleName(tr("Dismiss"));
    for (QToolButton* button : {more_, dismiss_}) {
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::TabFocus);
    }
    connect(dismiss_, &QToolButton::clicked, this, [this] {
        parentWidget()->setFocus();
        takeUnread();
    });
    connect(more_, &QToolButton::clicked, this, [this] {
        QMessageBox whole(QMessageBox::Information, tr("Notice"), label_->text(), QMessageBox::Ok, window());
        whole.setTextFormat(Qt::PlainText);
        whole.exec();
    });
    announcementTimer_.setSingleShot(true);
    announcementTimer_.callOnTimeout(this, [this] { announce({}); });
    hide();
}

void PhoneNotices::setArea(const QRect& area) {
    area_ = area;
    refresh();
}

void PhoneNotices::tell(const QString& message) {
    constexpr qsizetype kMostMessages = 4;
    unread_.removeAll(message);
    unread_ += message;
    unread_ = unread_.last(std::min(unread_.size(), kMostMessages));
    refresh();
}

void PhoneNotices::announce(const QString& message) {
    constexpr int kGlanceMs = 1500;
    constexpr int kMsForCharacter = 50;
    announcement_ = message;
    if (!message.isEmpty())
        announcementTimer_.start(kGlanceMs + kMsForCharacter * int(message.size()));
    refresh();
}

QStringList PhoneNotices::takeUnread() {
    QStringList taken = std::exchange(unread_, {});
    announce({});
    return taken;
}

void PhoneNotices::refresh() {
    constexpr int kWidest = 720;
    // The newest first, since the end may be cut off.
    QStringList messages(unread_.rbegin(), unread_.rend());
    if (!announcement_.isEmpty())
        messages.prepend(announcement_);
    if (isHidden() != messages.isEmpty()) {
        setVisible(!messages.isEmpty());
        emit shownChanged(!messages.isEmpty());
    }
    if (messages.isEmpty())
        return;
    label_->setText(messages.join(u'\n'));

    const int line = fontMetrics().lineSpacing();
    const int padding = std::clamp((area_.height() - line) / 2 - 2, 2, theme::kGap);
    const int widest = std::min(area_.width() - 2 * theme::kMargin, kWidest);
    const int mostLines = std::max((area_.height() - 2 * padding - 4) / line, 1);
    const int dismissWidth = unread_.isEmpty() ? 0 : dismiss_->sizeHint().width();
    const int room = widest - kTextIndent - theme::kMargin - dismissWidth;
    QSize text(std::min(room, fontMetrics().size(0, label_->text()).width() + 2), 0);
    text.setHeight(label_->heightForWidth(text.width()));
    const bool isCut = text.height() > mostLines * line + line / 2;
    const int moreWidth = isCut ? more_->sizeHint().width() : 0;
    if (isCut)
        text = {std::min(text.width(), room - moreWidth), mostLines * line};

    const QSize whole = text + QSize(kTextIndent + theme::kMargin + moreWidth + dismissWidth, 2 * padding);
    const int below = std::clamp((area_.height() - whole.height()) / 2, 0, 4);
    setGeometry(
        {{area_.center().x() - whole.width() / 2, area_.bottom() + 1 - below - whole.height()}, whole});
    label_->setGeometry({{kTextIndent, padding}, text});
    const int buttonHeight = line + 2 * padding - 4;
    dismiss_->setGeometry(width() - dismissWidth - 4, 2, dismissWidth, buttonHeight);
    more_->setGeometry(dismiss_->x() - moreWidth, 2, moreWidth, buttonHeight);
    dismiss_->setVisible(!unread_.isEmpty());
    more_->setVisible(isCut);
    raise();
}

void PhoneNotices::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QColor ground = palette().alternateBase().color();
    theme::paintBox(painter, rect(), 10, ground, theme::mix(ground, Qt::white, 0.22));
    // Like the stripe on the Navi key.
    const QColor stripe =
        theme::colourOf(unread_.isEmpty() ? theme::Tone::Info : theme::Tone::Warning, palette());
    theme::paintBox(painter, QRectF(10, label_->y() + 1, 4, label_->height() - 2), 2, stripe);
}

} // namespace brick::app
