#include "app/window/device/guide.h"

#include "support/literals.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QPainter>
#include <QStackedWidget>

namespace brick::app {

void StepRow::addStep(const QString& name) {
    steps_.append({name, Health::Unknown});
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void StepRow::setCurrent(int index) {
    current_ = index;
    setAccessibleName(steps_.value(index).first);
    update();
}

void StepRow::setResult(int index, Health result) {
    steps_[index].second = result;
    update();
}

void StepRow::paintEvent(QPaintEvent* /*event*/) {
    constexpr int kGap = 7;
    const int disc = fontMetrics().height() + 8;
    QFont bold = font();
    bold.setBold(true);
    const auto widthOf = [&](const QString& name) {
        return disc + 2 * kGap + QFontMetrics(bold).horizontalAdvance(name);
    };
    int spare = width();
    for (const auto& step : std::as_const(steps_))
        spare -= widthOf(step.first);
    const int link = std::min(spare / std::max(int(steps_.size()) - 1, 1), 56);

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor minor = colourFor(Health::Unknown, palette());
    for (int index = 0, x = 1; index < steps_.size(); ++index) {
        const auto& [name, result] = steps_.at(index);
        const bool isCurrent = index == current_;
        const bool isFilled = isCurrent || result != Health::Unknown;
        const QColor colour = isCurrent ? palette().highlight().color() : colourFor(result, palette());
        const QRect circle(x, (height() - disc) / 2, disc, disc);
        painter.setPen(colour);
        painter.setBrush(isFilled ? colour : Qt::transparent);
        painter.drawEllipse(circle);
        painter.setFont(bold);
        painter.setPen(isFilled ? palette().base().color() : minor);
        painter.drawText(circle, Qt::AlignCenter,
                         isCurrent || !isFilled   ? QString::number(index + 1)
                         : result == Health::Good ? u"✓"_s
                                                  : u"!"_s);
        // With little room, only the current step keeps its name.
        const bool isNamed = spare >= 0 || isCurrent;
        painter.setFont(isCurrent ? bold : font());
        painter.setPen(isCurrent ? palette().text().color() : minor);
        painter.drawText(QRect(x + disc + kGap, 0, width(), height()), Qt::AlignVCenter,
                         isNamed ? name : QString());
        x += isNamed ? widthOf(name) : disc + kGap;
        if (index + 1 < steps_.size() && link > kGap)
            painter.fillRect(x, height() / 2, link - kGap, 1,
                             theme::mix(minor, palette().window().color(), 0.6));
        x += std::max(link, 0);
    }
}

Guide::Guide()
    : column_(new QVBoxLayout(this)), stack_(new QStackedWidget),
      back_(new DeviceButton(DeviceButton::Kind::Minor, tr("Back"))) {
    title_->setObjectName(u"stepTitle"_s);
    main_->setObjectName(u"main"_s);
    setFocusProxy(main_);
    auto* close = new DeviceButton(DeviceButton::Kind::Minor, tr("Close guide"));
    connect(close, &QAbstractButton::clicked, this, &Guide::closed);
    connect(back_, &QAbstractButton::clicked, this, [this] { open(step_ - 1); });
    // Running an offer replaces the prompt, so it is copied first.
    connect(main_, &QAbstractButton::clicked, this, [this] { Offer(prompt_.primary).run(); });
    connect(other_, &QAbstractButton::clicked, this, [this] { Offer(prompt_.other).run(); });

    auto* top = new QHBoxLayout;
    top->addWidget(row_, 1);
    top->addWidget(close);
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(10);
    buttons->addWidget(back_);
    buttons->addStretch();
    buttons->addWidget(other_);
    buttons->addWidget(main_);
    column_->setContentsMargins({});
    column_->setSpacing(6);
    column_->addLayout(top);
    column_->addWidget(title_);
    column_->addWidget(text_);
    stack_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    column_->addWidget(stack_, 1);
    column_->addLayout(buttons);
}

void Guide::hold(QWidget& bar) {
    column_->insertWidget(column_->count() - 1, &bar);
}

void Guide::addStep(const Step& step) {
    steps_ += step;
    row_->addStep(step.name);
    if (step.content->layout() != nullptr && qobject_cast<DeviceCard*>(step.content) == nullptr)
        step.content->layout()->setContentsMargins(0, 4, 0, 4);
    // Only the step scrolls, so that its buttons stay in sight.
    stack_->addWidget(scrolling(step.content));
}

void Guide::open(int step) {
    step_ = step;
    for (int index = 0; index < steps_.size(); ++index)
        row_->setResult(index, index < step ? Health::Good : Health::Unknown);
    row_->setCurrent(step);
    stack_->setCurrentIndex(step);
    emit stepChanged();
    refresh();
}

void Guide::refresh() {
    prompt_ = prompt();
    title_->setText(prompt_.title);
    text_->setText(prompt_.text);
    back_->setVisible(step_ > 0);
    back_->setEnabled(prompt_.canGoBack);
    for (const auto& [button, offer] : {std::pair{main_, &prompt_.primary}, {other_, &prompt_.other}}) {
        button->setText(offer->text);
        button->setHidden(offer->text.isEmpty());
        button->setEnabled(bool(offer->run));
    }
}

Offer Guide::next(bool isPossible) {
    return offerIf(isPossible, tr("Next"), [this] { open(step_ + 1); });
}

Offer Guide::offerIf(bool isPossible, const QString& text, std::function<void()> run) {
    return {text, isPossible ? std::move(run) : nullptr};
}

Sighting::Sighting() {
    label_->setObjectName(u"sighting"_s);
    column().addWidget(label_);
}

void Sighting::report(Health health, const QString& text) {
    setHealth(health);
    label_->setHealth(health);
    label_->setText(text);
}

QWidget* makePartsList(const QList<Part>& parts) {
    auto* card = new DeviceCard;
    card->column().setContentsMargins(22, 18, 22, 18);
    card->column().setSpacing(14);
    for (const Part& part : parts)
        card->column().addLayout(makePoint(u"%1×"_s.arg(part.count), part.name, part.details));
    card->column().addStretch();
    return card;
}

} // namespace brick::app
