#include "editor/campaign/card_form.h"

#include "editor/campaign/name_combo.h"
#include "editor/widgets/fold.h"

#include <QBoxLayout>
#include <QPlainTextEdit>

namespace brick::editor {

CardForm::CardForm(const QString& title)
    : text_(new QPlainTextEdit), picture_(new NameCombo(AssetKind::Sprite, tr("No picture"))) {
    text_->setAccessibleName(title);
    text_->setPlaceholderText(tr("With no text and no picture, there is no card."));
    text_->setTabChangesFocus(true);
    text_->setFixedHeight(4 * fontMetrics().lineSpacing());
    picture_->setAccessibleName(tr("Picture"));
    picture_->setStatusTip(tr("Any spare sprite. Its frames play in turn."));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(text_);
    layout->addWidget(picture_);

    connect(text_, &QPlainTextEdit::textChanged, this, [this] {
        emit edited({text_->toPlainText().normalized(QString::NormalizationForm_C), card_.picture},
                    Step::Gesture);
    });
    connect(picture_, &NameCombo::nameChosen, this, [this](const QString& name) {
        emit edited({card_.text, name}, Step::Single);
    });
}

Fold* CardForm::folded(const QString& key) {
    fold_ = new Fold(key, text_->accessibleName(), Fold::State::Folded, this);
    return fold_;
}

void CardForm::showCard(const PackView& pack, const Card& card) {
    card_ = card;
    const QString summary = card.text.isEmpty() ? card.picture : card.text.simplified();
    fold_->setSummary(summary.isEmpty() ? tr("None") : summary);
    const QSignalBlocker notAnEdit(text_);
    if (text_->toPlainText().normalized(QString::NormalizationForm_C) != card.text)
        text_->setPlainText(card.text);
    picture_->showName(pack, card.picture);
}

} // namespace brick::editor
