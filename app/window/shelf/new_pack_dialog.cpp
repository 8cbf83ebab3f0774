#include "app/window/shelf/new_pack_dialog.h"

#include "app/window/shelf/pack_card.h"
#include "editor/widgets/actions.h"
#include "support/theme/widgets.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>

namespace brick::app {

NewPackDialog::NewPackDialog(const QString& key, QWidget* parent)
    : QDialog(parent), templates_(editor::packTemplates(key)), description_(theme::makeMutedLabel()),
      name_(new QLineEdit),
      pictures_([this](const auto& made) { cards_[made.first]->setPicture(made.second); }) {
    setWindowTitle(tr("New pack"));
    auto* row = new QHBoxLayout;
    for (qsizetype index = 0; index < templates_.size(); ++index) {
        cards_ += new PackCard(2, {.name = templates_[index].title, .summary = templates_[index].summary});
        row->addWidget(cards_.last());
        connect(cards_.last(), &PackCard::clicked, this, [this, index] {
            choose(index);
            name_->setFocus();
        });
        if (templates_[index].key == key)
            chosen_ = index;
    }

    editor::limitToNameLength(*name_);
    auto* form = new QFormLayout;
    form->addRow(tr("&Name"), name_);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* create = buttons->addButton(tr("C&reate"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(name_, &QLineEdit::textChanged, create,
            [create](const QString& name) { create->setEnabled(!name.simplified().isEmpty()); });

    description_->setAlignment(Qt::AlignTop);
    description_->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->setSpacing(theme::kMargin);
    column->addLayout(row);
    column->addWidget(description_);
    column->addLayout(form);
    column->addWidget(buttons);
    create->setDefault(true);
    choose(chosen_);
    name_->setFocus();

    pictures_.start([templates = templates_,
                     dotWidth = cards_.first()->dotWidth()](QPromise<std::pair<qsizetype, QImage>>& promise) {
        for (qsizetype index = 0; index < templates.size() && !promise.isCanceled(); ++index)
            promise.addResult(std::pair(index, previewTemplate(templates[index].key, dotWidth)));
    });
}

Pack NewPackDialog::pack() const {
    return editor::newPack(templates_[chosen_].key, name_->text().simplified());
}

void NewPackDialog::choose(qsizetype index) {
    chosen_ = index;
    for (PackCard* card : std::as_const(cards_))
        card->setChecked(card == cards_[index]);
    description_->setText(templates_[index].description);
    if (!name_->isModified()) {
        name_->setText(templates_[index].usualName);
        name_->selectAll();
    }
}

void NewPackDialog::keyPressEvent(QKeyEvent* event) {
    // The name's field keeps Left and Right, and passes on Up and Down.
    const bool isBack = event->key() == Qt::Key_Left || event->key() == Qt::Key_Up;
    if (!isBack && event->key() != Qt::Key_Right && event->key() != Qt::Key_Down)
        return QDialog::keyPressEvent(event);
    choose(std::clamp<qsizetype>(chosen_ + (isBack ? -1 : 1), 0, cards_.size() - 1));
    if (!name_->hasFocus())
        cards_[chosen_]->setFocus();
}

} // namespace brick::app
