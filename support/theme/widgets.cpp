#include "support/theme/widgets.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QPainter>
#include <QPushButton>

namespace brick::theme {
namespace {

constexpr char kPrimaryProperty[] = "primary";
constexpr int kNoticeStripe = 4;

QLabel* makePlainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

} // namespace

void setPrimary(QWidget& widget, bool isPrimary) {
    widget.setProperty(kPrimaryProperty, isPrimary);
    widget.update();
}

bool isPrimary(const QWidget* widget) {
    return widget != nullptr && widget->property(kPrimaryProperty).toBool();
}

QFont headingFont(QFont font, Heading level) {
    font.setBold(true);
    if (level == Heading::Page && font.pointSizeF() > 0)
        font.setPointSizeF(font.pointSizeF() * 1.5);
    return font;
}

QLabel* makeHeading(const QString& text, Heading level) {
    QLabel* label = makePlainLabel(text);
    label->setFont(headingFont(label->font(), level));
    return label;
}

QLabel* makeMutedLabel(const QString& text) {
    QLabel* label = makePlainLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    label->setWordWrap(true);
    return label;
}

ToneLabel::ToneLabel(Tone tone, const QString& text) : tone_(tone) {
    setTextFormat(Qt::PlainText);
    setText(text);
    setTone(tone);
}

void ToneLabel::setTone(Tone tone) {
    tone_ = tone;
    if (const QColor colour = colourOf(tone, palette()); colour != palette().color(QPalette::WindowText)) {
        QPalette own;
        own.setColor(QPalette::WindowText, colour);
        setPalette(own);
    }
}

void ToneLabel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        setTone(tone_);
    QLabel::changeEvent(event);
}

void Card::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintBox(painter, rect(), kCardRadius, palette().alternateBase().color(), palette().midlight().color());
}

Notice::Notice(Tone tone, QWidget* parent)
    : QWidget(parent), tone_(tone), label_(makePlainLabel({})), row_(new QHBoxLayout(this)) {
    label_->setWordWrap(true);
    // A long path must not widen the window.
    label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row_->setContentsMargins(kMargin + kNoticeStripe, kGap, kGap, kGap);
    row_->addWidget(label_, 1);
}

void Notice::setTone(Tone tone) {
    tone_ = tone;
    update();
}

QPushButton* Notice::addButton(const QString& text) {
    auto* button = new QPushButton(text);
    button->setFocusPolicy(Qt::TabFocus);
    row_->addWidget(button);
    return button;
}

void Notice::paintEvent(QPaintEvent* /*event*/) {
    const QColor colour = colourOf(tone_, palette());
    QPainter painter(this);
    painter.fillRect(rect(), mix(palette().alternateBase().color(), colour, 0.14));
    painter.fillRect(0, 0, kNoticeStripe, height(), colour);
}

} // namespace brick::theme
