#include "editor/verdict/answer_panel.h"

#include "support/literals.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QPushButton>

namespace brick::editor {

AnswerPanel::AnswerPanel(const Document& document, const QString& name, QPushButton* button)
    : headline_(new theme::ToneLabel(theme::Tone::Info)), reason_(new QLabel), overlayBox_(new QCheckBox),
      button_(button) {
    QFont bold = font();
    bold.setBold(true);
    headline_->setFont(bold);
    headline_->setObjectName(name);
    headline_->setWordWrap(true);
    reason_->setObjectName(name + u"-reason"_s);
    reason_->setTextFormat(Qt::PlainText);
    reason_->setWordWrap(true);
    reason_->setAlignment(Qt::AlignTop);
    // The usual reasons fit, so that the panels below keep still during a stroke.
    reason_->setMinimumHeight(3 * fontMetrics().lineSpacing());

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    for (QWidget* widget : QWidgetList{headline_, overlayBox_, reason_, button})
        layout->addWidget(widget);

    oldAnswerTimer_.setSingleShot(true);
    oldAnswerTimer_.setInterval(std::chrono::milliseconds(150));
    connect(&oldAnswerTimer_, &QTimer::timeout, this, &AnswerPanel::clearAnswer);
    connect(&document, &Document::changed, this, &AnswerPanel::searchIfSeen);
    connect(&document, &Document::selectionChanged, this, &AnswerPanel::searchIfSeen);
    connect(overlayBox_, &QCheckBox::toggled, this, &AnswerPanel::overlayChanged);
}

void AnswerPanel::showAnswer(const QString& headline, theme::Tone tone, const QString& reason) {
    oldAnswerTimer_.stop();
    headline_->setText(headline);
    headline_->setTone(tone);
    reason_->setText(reason);
    emit overlayChanged();
}

void AnswerPanel::showEvent(QShowEvent* /*event*/) {
    searchIfSeen();
    emit overlayChanged();
}

void AnswerPanel::hideEvent(QHideEvent* /*event*/) {
    emit overlayChanged();
}

void AnswerPanel::searchIfSeen() {
    if (isVisible() && search() && !isAnswerOld())
        oldAnswerTimer_.start();
}

} // namespace brick::editor
