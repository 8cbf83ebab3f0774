#include "app/window/help/tour.h"

#include "support/theme/widgets.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>
#include <QPushButton>

#include <array>

namespace brick::app {
namespace {

/// Beside `target` if the window has room there, and otherwise in the place that covers least of it.
QPoint placeBeside(const QRect& target, QSize size, const QRect& window) {
    constexpr int kApart = theme::kMargin;
    const QRect room = window.adjusted(kApart, kApart, -kApart - size.width(), -kApart - size.height());
    const auto inside = [&room](QPoint place) {
        return QPoint(std::max(room.left(), std::min(place.x(), room.right())),
                      std::max(room.top(), std::min(place.y(), room.bottom())));
    };
    const QPoint middle = target.center() - QPoint(size.width(), size.height()) / 2;
    const std::array places{inside({middle.x(), target.bottom() + kApart}),
                            inside({target.right() + kApart, middle.y()}),
                            inside({target.left() - kApart - size.width(), middle.y()}),
                            inside({middle.x(), target.top() - kApart - size.height()})};
    return *std::ranges::min_element(places, {}, [&](QPoint place) {
        const QRect covered = QRect(place, size) & target;
        return covered.width() * covered.height();
    });
}

} // namespace

/// Dims all but the target, and lets the mouse through.
class Tour::Shade : public QWidget {
public:
    explicit Shade(const Tour& tour) : QWidget(tour.parentWidget()), tour_(tour) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const QRect target = tour_.targetRect().adjusted(-3, -3, 3, 3) & rect();
        QPainterPath others;
        others.addRect(rect());
        others.addRoundedRect(target, theme::kCardRadius, theme::kCardRadius);
        QPainter painter(this);
        painter.fillPath(others, QColor(0, 0, 0, 110));
        theme::paintBox(painter, target, theme::kCardRadius, {}, palette().highlight().color(), 3);
    }

private:
    const Tour& tour_;
};

Tour::Tour(QWidget& window, std::function<QList<TourStep>()> steps)
    : QWidget(&window), steps_(std::move(steps)), shade_(new Shade(*this)), count_(theme::makeMutedLabel()),
      title_(theme::makeHeading({})), text_(new QLabel), back_(new QPushButton(tr("Back"))),
      next_(new QPushButton) {
    setAccessibleName(tr("Tour"));
    // A click on the card must not reach what lies under it.
    setAttribute(Qt::WA_NoMousePropagation);
    count_->setWordWrap(false);
    text_->setTextFormat(Qt::PlainText);
    text_->setWordWrap(true);
    theme::setPrimary(*next_);
    auto* leave = new QPushButton(tr("Leave the tour"));
    leave->setFlat(true);
    connect(leave, &QPushButton::clicked, this, &Tour::leave);
    connect(back_, &QPushButton::clicked, this, [this] { goTo(step_ - 1); });
    connect(next_, &QPushButton::clicked, this, [this] { goTo(step_ + 1); });

    auto* heading = new QHBoxLayout;
    heading->addWidget(title_, 1);
    heading->addWidget(count_);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(leave);
    buttons->addStretch();
    buttons->addWidget(back_);
    buttons->addWidget(next_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(QMargins() + 2 * theme::kGap);
    column->setSpacing(theme::kGap);
    column->addLayout(heading);
    column->addWidget(text_);
    column->addLayout(buttons);
    window.installEventFilter(this);
    goTo(0);
}

Tour::~Tour() {
    delete shade_;
}

void Tour::goTo(int step) {
    const QList<TourStep> steps = steps_();
    if (step >= steps.size())
        return leave();
    step_ = step;
    target_ = &steps[step].target();
    // It moves when any widget that holds it does.
    for (QWidget* widget = target_; widget != nullptr; widget = widget->parentWidget())
        widget->installEventFilter(this);
    count_->setText(tr("%1 of %2").arg(step + 1).arg(steps.size()));
    title_->setText(steps[step].title);
    text_->setText(steps[step].text);
    setAccessibleDescription(steps[step].text);
    next_->setText(step + 1 < steps.size() ? tr("Next") : tr("Done"));
    show();
    next_->setFocus();
    back_->setVisible(step > 0);
    place();
}

QRect Tour::targetRect() const {
    if (target_ == nullptr || !target_->isVisible())
        return {};
    QRect seen = parentWidget()->rect();
    for (const QWidget* widget = target_; !widget->isWindow(); widget = widget->parentWidget())
        seen &= QRect(widget->mapTo(parentWidget(), QPoint()), widget->size());
    return seen;
}

void Tour::place() {
    if (isHidden() || shade_ == nullptr)
        return;
    const QRect window = parentWidget()->rect();
    const QRect target = targetRect();
    const int width = std::max(fontMetrics().averageCharWidth() * 52, layout()->minimumSize().width());
    resize(width, layout()->totalHeightForWidth(width));
    move(placeBeside(target.isEmpty() ? QRect(window.bottomRight(), QSize(1, 1)) : target, size(), window));
    shade_->setGeometry(window);
    shade_->setVisible(!target.isEmpty());
    shade_->raise();
    shade_->update();
    raise();
}

void Tour::leave() {
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    hide();
    shade_->hide();
    if (hadFocus && target_ != nullptr && target_->focusPolicy() != Qt::NoFocus)
        target_->setFocus();
    deleteLater();
}

bool Tour::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    // An Esc that nothing else wanted.
    if (type == QEvent::KeyPress && watched == parent() &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
        leave();
    else if (type == QEvent::Move || type == QEvent::Resize || type == QEvent::Show || type == QEvent::Hide)
        QMetaObject::invokeMethod(this, &Tour::place, Qt::QueuedConnection);
    return false;
}

void Tour::keyPressEvent(QKeyEvent* event) {
    auto* button = qobject_cast<QPushButton*>(focusWidget());
    if (button != nullptr && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        button->click();
    else
        QWidget::keyPressEvent(event);
}

void Tour::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    theme::paintBox(painter, rect(), theme::kCardRadius, palette().alternateBase().color(),
                    palette().highlight().color());
}

} // namespace brick::app
